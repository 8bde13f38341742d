/** Making a puzzle: plant an answer, then drop each given that the tier's logic wins back. */

import { rulesUpTo, settle } from "../../kit/engines/deduction.js";
import { gridOf, range } from "../../kit/engines/grid.js";
import { thin } from "../../kit/engines/thinning.js";
import { plant } from "./planting.js";
import { Position } from "./position.js";
import { TIERS } from "./solver.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Slot } from "../../kit/engines/interface.js" */
/** @import { Stream } from "../../kit/stream.js" */

export const SLOTS = [
  { size: 6, difficulty: "easy" },
  { size: 6, difficulty: "medium" },
  { size: 8, difficulty: "easy" },
  { size: 8, difficulty: "medium" },
  { size: 8, difficulty: "hard" },
  { size: 10, difficulty: "easy" },
  { size: 10, difficulty: "medium" },
  { size: 10, difficulty: "hard" },
];

const MOST_ATTEMPTS = 40;
// The tier below must stall with at least one cell in this many still empty.
const STALL_SHARE = 4;
// Logic seldom finds a patch above this size that has no given, so little is spent on trying.
const LARGEST_HIDDEN = 3;
// How many of a tier's first rules are cheap enough to try on every batch of givens.
const CHEAP_RULES = 2;

const EASY = rulesUpTo(TIERS, "easy");
const MEDIUM = rulesUpTo(TIERS, "medium");
const HARD = rulesUpTo(TIERS, "hard");

/** @type {Record<string, {rules: Rule<Position>[], below?: Rule<Position>[]}>} */
const RECIPES = {
  easy: { rules: EASY },
  medium: { rules: MEDIUM, below: EASY },
  hard: { rules: HARD, below: MEDIUM },
};

/**
 * @param {Slot} slot
 * @param {Stream} stream
 */
export function generate(slot, stream) {
  const size = Number(slot.size);
  const grid = gridOf(size, size);
  const { rules, below } = RECIPES[String(slot.difficulty)];
  for (let attempt = 1; ; attempt++) {
    const answer = plant(grid, stream);
    const givens = chooseGivens(grid, answer, rules, stream);
    if (!below || attempt === MOST_ATTEMPTS || stallsEarly(grid, givens, below)) {
      return { puzzle: { game: "fillomino", w: size, h: size, givens }, answer };
    }
  }
}

/**
 * No rule is weakened by knowing more. So once a dropped given is won back the rest follows, and
 * each half of a batch that could not go can carry on from where the whole batch stalled.
 * @param {Grid} grid
 * @param {number[]} answer
 * @param {Rule<Position>[]} rules
 * @param {Stream} stream
 */
function chooseGivens(grid, answer, rules, stream) {
  const cheapRules = rules.slice(0, CHEAP_RULES);
  const largePatches = grid.patches(answer).filter((patch) => patch.length > LARGEST_HIDDEN);
  const empty = new Position(grid);
  const lastTried = answer.map(() => empty);

  /**
   * @param {number[]} givens
   * @param {number[]} cells
   */
  function deservesEveryRule(givens, cells) {
    if (cells.length > 1) return false;
    const patch = largePatches.find((large) => large.includes(cells[0]));
    return !patch || patch.some((cell) => givens[cell] !== 0);
  }

  /**
   * @param {number[]} givens
   * @param {number[]} cells
   */
  function recovers(givens, cells) {
    const position = lastTried[cells[0]].copy();
    const isRecovered = () => cells.every((cell) => position.numbers[cell] !== 0);
    position.fill(givens);
    if (isRecovered()) return true;
    settle(position, deservesEveryRule(givens, cells) ? rules : cheapRules, isRecovered);
    for (const cell of cells) lastTried[cell] = position;
    return isRecovered();
  }

  return thin(answer, stream.shuffle(range(grid.size)), recovers, grid.size);
}

/**
 * @param {Grid} grid
 * @param {number[]} givens
 * @param {Rule<Position>[]} rules
 */
function stallsEarly(grid, givens, rules) {
  const position = new Position(grid);
  position.fill(givens);
  settle(position, rules);
  return position.numbers.filter((number) => number === 0).length * STALL_SHARE >= grid.size;
}
