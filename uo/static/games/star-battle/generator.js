/** Making a puzzle: plant an answer, then move the regions' borders until logic finds it. */

import { rulesUpTo, STALLED, settle } from "../../kit/engines/deduction.js";
import { gridOf, range } from "../../kit/engines/grid.js";
import { Stream } from "../../kit/stream.js";
import { plant } from "./planting.js";
import { Position, Units } from "./position.js";
import { PLAIN_COUNTS, TIERS, whatIf } from "./solver.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Layout, Plan } from "./planting.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

export const SLOTS = [
  { size: 6, difficulty: "easy" },
  { size: 6, difficulty: "medium" },
  { size: 8, difficulty: "easy" },
  { size: 8, difficulty: "medium" },
  { size: 10, difficulty: "medium" },
  { size: 10, difficulty: "hard" },
];

/** @type {Record<number, Plan>} */
const PLANS = {
  6: { size: 6, quota: 1, smallest: 3, largest: 11, leastOpen: 14 },
  8: { size: 8, quota: 1, smallest: 3, largest: 15, leastOpen: 24 },
  10: { size: 10, quota: 2, smallest: 5, largest: 22, leastOpen: 50 },
};

const EASY = rulesUpTo(TIERS, "easy");
const MEDIUM = rulesUpTo(TIERS, "medium");
const HARD = [...MEDIUM, ...PLAIN_COUNTS];

/** How often a hard puzzle of version 1 may need every open cell tried by a what-if. */
const MOST_SWEEPS = 2;

/** How often a repair looks at an open cell, where it is likeliest to help. */
const OPEN_CELL_CHANCE = 0.8;
const MOST_IDLE_REPAIRS = 120;
const MOST_IDLE_HARDENINGS = 300;
const MOST_LAYOUTS = 400;
/** A seed that is known to give a puzzle at every slot, for a code that runs out of layouts. */
const RESERVE_SEED = "star-battle|reserve";

/**
 * Hand a starless cell to the region beside it, along with any piece that this cuts off.
 * Return null if the move drawn would part two stars or break the limits on size.
 * @param {Plan} plan
 * @param {Layout} layout
 * @param {number} cell
 * @param {Stream} stream
 * @returns {Layout | null}
 */
function moveBorder(plan, { stars, regions }, cell, stream) {
  const { neighbours } = gridOf(plan.size, plan.size);
  const giver = regions[cell];
  const across = neighbours[cell].filter((neighbour) => regions[neighbour] !== giver);
  if (across.length === 0 || stars.includes(cell)) return null;
  const taker = regions[stream.pick(across)];

  const ownStars = stars.filter((star) => regions[star] === giver);
  const kept = [ownStars[0]];
  for (const reached of kept) {
    for (const next of neighbours[reached]) {
      if (regions[next] === giver && next !== cell && !kept.includes(next)) kept.push(next);
    }
  }
  if (kept.length < plan.smallest || !ownStars.every((star) => kept.includes(star))) return null;
  const moved = regions.map((region) => (region === giver ? taker : region));
  for (const keptCell of kept) moved[keptCell] = giver;
  const fits = moved.filter((region) => region === taker).length <= plan.largest;
  return fits ? { stars, regions: moved } : null;
}

/**
 * Solve a layout as far as `rules` go.
 * @param {Plan} plan
 * @param {Layout} layout
 * @param {Rule<Position>[]} rules
 */
function settled({ size, quota }, { regions }, rules) {
  const position = new Position(new Units({ w: size, h: size, stars: quota, regions }));
  settle(position, rules);
  return position;
}

/**
 * Keep each move that leaves no more cells open, until `rules` finish the layout.
 * Return null on getting nowhere.
 * @param {Plan} plan
 * @param {Layout} planted
 * @param {Rule<Position>[]} rules
 * @param {Stream} stream
 */
function repair(plan, planted, rules, stream) {
  const cells = range(plan.size * plan.size);
  let layout = planted;
  let open = settled(plan, layout, rules).openAmong(cells);
  for (let idle = 0; open.length && idle < MOST_IDLE_REPAIRS; idle++) {
    const cell = stream.pick(stream.chance(OPEN_CELL_CHANCE) ? open : cells);
    const moved = moveBorder(plan, layout, cell, stream);
    if (!moved) continue;
    const position = settled(plan, moved, rules);
    if (position.openCount > open.length) continue;
    if (position.openCount < open.length) idle = 0;
    [layout, open] = [moved, position.openAmong(cells)];
  }
  return open.length ? null : layout;
}

/**
 * Tell whether the medium rules finish a position, helped by so many sweeps of what-ifs.
 * @param {Position} position
 * @param {number} sweeps
 */
function finishes(position, sweeps) {
  settle(position, MEDIUM);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    if (whatIf(position) === STALLED) break;
    settle(position, MEDIUM);
  }
  return position.isDecided();
}

/** @typedef {(position: Position) => boolean} Finishing Solves a position as a tier may. */

/** @type {Finishing} */
const byMedium = (position) => finishes(position, 0);
/** @type {Finishing} */
const byWhatIfs = (position) => finishes(position, MOST_SWEEPS);
/** @type {Finishing} */
const byCounting = (position) => settle(position, HARD) && position.isDecided();

/**
 * Walk among layouts that the tier finishes, until the tier below stalls early.
 * Return null on getting nowhere.
 * @param {Plan} plan
 * @param {Layout} repaired
 * @param {Slot["difficulty"]} tier
 * @param {Stream} stream
 * @param {Finishing} byHard
 */
function harden(plan, repaired, tier, stream, byHard) {
  const [lower, isFinished] = tier === "medium" ? [EASY, byMedium] : [MEDIUM, byHard];
  let layout = repaired;
  let open = settled(plan, layout, lower).openCount;
  for (let idle = 0; open < plan.leastOpen && idle < MOST_IDLE_HARDENINGS; idle++) {
    const moved = moveBorder(plan, layout, stream.int(plan.size * plan.size), stream);
    if (!moved) continue;
    const position = settled(plan, moved, lower);
    const { openCount } = position;
    if (openCount < open || !isFinished(position)) continue;
    if (openCount > open) idle = 0;
    [layout, open] = [moved, openCount];
  }
  return open < plan.leastOpen ? null : layout;
}

/**
 * @param {Plan} plan
 * @param {Slot["difficulty"]} tier
 * @param {Stream} stream
 * @param {Finishing} byHard
 */
function tryLayout(plan, tier, stream, byHard) {
  const planted = plant(plan, stream);
  const repaired = planted && repair(plan, planted, tier === "easy" ? EASY : MEDIUM, stream);
  if (!repaired || tier === "easy") return repaired;
  return harden(plan, repaired, tier, stream, byHard);
}

/**
 * Number the regions in reading order, so that their numbers say nothing about the answer.
 * @param {Plan} plan
 * @param {Layout} layout
 */
function puzzleOf({ size, quota }, { stars, regions }) {
  const order = [...new Set(regions)];
  const numbered = regions.map((region) => order.indexOf(region));
  return {
    puzzle: { game: "star-battle", w: size, h: size, stars: quota, regions: numbered },
    answer: regions.map((_, cell) => (stars.includes(cell) ? 1 : 0)),
  };
}

/**
 * @param {Slot} slot
 * @param {Stream} stream
 * @param {number} mostLayouts
 * @param {Finishing} byHard
 * @returns {Made<Puzzle, Answer>}
 */
function search(slot, stream, mostLayouts, byHard) {
  const plan = PLANS[Number(slot.size)];
  for (let tried = 0; tried < mostLayouts; tried++) {
    const layout = tryLayout(plan, slot.difficulty, stream, byHard);
    if (layout) return puzzleOf(plan, layout);
  }
  return search(slot, new Stream(RESERVE_SEED), MOST_LAYOUTS, byHard);
}

/**
 * Version 1, whose hard puzzles are finished by what-ifs.
 * @param {Slot} slot
 * @param {Stream} stream
 */
export function generate(slot, stream, mostLayouts = MOST_LAYOUTS) {
  return search(slot, stream, mostLayouts, byWhatIfs);
}

/**
 * Version 2, whose hard puzzles are finished by squeezes and shares.
 * @param {Slot} slot
 * @param {Stream} stream
 */
export function generateForCounting(slot, stream, mostLayouts = MOST_LAYOUTS) {
  return search(slot, stream, mostLayouts, byCounting);
}
