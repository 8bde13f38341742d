/** Choosing a tiling that needs just the tier that was asked for, and version 1's tilings. */

import { settle } from "../../kit/engines/deduction.js";
import { gridOf } from "../../kit/engines/grid.js";
import { slotKey } from "../../kit/engines/interface.js";
import { isRectangle, plant } from "./planting.js";
import { Position } from "./position.js";
import { Sky } from "./sky.js";
import { TIERS } from "./solver.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Stream } from "../../kit/stream.js" */
/** @import { Galaxy } from "./planting.js" */
/** @import { Answer, Centre, Puzzle } from "./sky.js" */

const MOST_TILINGS = 2000;

/**
 * The slots on offer. `largest` is the most cells that a galaxy is first grown to, and
 * `resistance` the percentage of the board that the tier below must leave undecided.
 */
const RECIPES = [
  { size: 7, difficulty: "easy", largest: 9, resistance: 0 },
  { size: 7, difficulty: "medium", largest: 13, resistance: 15 },
  { size: 10, difficulty: "easy", largest: 9, resistance: 0 },
  { size: 10, difficulty: "medium", largest: 13, resistance: 20 },
  { size: 10, difficulty: "hard", largest: 15, resistance: 20 },
  { size: 12, difficulty: "medium", largest: 13, resistance: 25 },
  { size: 12, difficulty: "hard", largest: 15, resistance: 35 },
  { size: 15, difficulty: "medium", largest: 15, resistance: 25 },
  { size: 15, difficulty: "hard", largest: 17, resistance: 35 },
];

/**
 * By tier, the rules below it and the rules up to it. Medium's find all that easy's do, and sooner.
 * @type {Record<string, Rule<Position>[][]>}
 */
const STAGES = {
  easy: [[], TIERS.easy],
  medium: [TIERS.easy, TIERS.medium],
  hard: [TIERS.medium, [...TIERS.medium, ...TIERS.hard]],
};

export const SLOTS = RECIPES.map(({ size, difficulty }) => ({ size, difficulty }));

/**
 * At most half are rectangles, a quarter single cells, and none has a third of the board.
 * @param {Grid} grid
 * @param {Galaxy[]} galaxies
 */
function isShapely(grid, galaxies) {
  const rectangles = galaxies.filter((galaxy) => isRectangle(grid, galaxy));
  const singles = rectangles.filter(({ cells }) => cells.length === 1);
  return (
    2 * rectangles.length <= galaxies.length &&
    4 * singles.length <= galaxies.length &&
    galaxies.every(({ cells }) => 3 * cells.length < grid.size)
  );
}

/**
 * @param {number} size
 * @param {Centre[]} centers
 * @returns {Puzzle}
 */
function puzzleOf(size, centers) {
  return { game: "galaxies", w: size, h: size, centers };
}

/**
 * Take tilings until the slot's tier finishes one, and the tier below leaves enough undecided.
 * @param {{size: number, difficulty: string, resistance: number}} recipe
 * @param {() => Centre[] | null} tile Gives the centres of a new tiling, or null if that failed.
 * @returns {Made<Puzzle, Answer>}
 */
export function firstAtTier({ size, difficulty: tier, resistance }, tile) {
  const cells = size * size;
  const [gentler, rules] = STAGES[tier];

  // At the cap, settle for the last that was too easy. One galaxy alone is a puzzle of sorts.
  let tooEasy = { puzzle: puzzleOf(size, [[size, size]]), answer: Array(cells).fill(0) };
  for (let tiling = 0; tiling < MOST_TILINGS; tiling++) {
    const centres = tile();
    if (!centres) continue;
    const puzzle = puzzleOf(size, centres);
    const position = Position.opening(new Sky(puzzle));
    settle(position, gentler);
    if (position.isDecided()) tooEasy = { puzzle, answer: position.owners };
    if (100 * position.undecided < resistance * cells) continue;
    settle(position, rules);
    if (position.isDecided()) return { puzzle, answer: position.owners };
  }
  return tooEasy;
}

/**
 * Version 1.
 * @param {Slot} slot
 * @param {Stream} stream
 */
export function generate(slot, stream) {
  const [recipe] = RECIPES.filter((offered) => slotKey(offered) === slotKey(slot));
  const grid = gridOf(recipe.size, recipe.size);
  return firstAtTier(recipe, () => {
    const galaxies = plant(grid, recipe.largest, stream);
    return isShapely(grid, galaxies) ? galaxies.map(({ centre }) => centre) : null;
  });
}
