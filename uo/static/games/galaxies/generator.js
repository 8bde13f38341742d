/** Plant tilings until one is shapely, and its centres need just the tier that was asked for. */

import { settle } from "../../kit/engines/deduction.js";
import { gridOf } from "../../kit/engines/grid.js";
import { slotKey } from "../../kit/engines/interface.js";
import { isRectangle, plant } from "./planting.js";
import { Position } from "./position.js";
import { Sky } from "./sky.js";
import { TIERS } from "./solver.js";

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
 * @param {Slot} slot
 * @param {Stream} stream
 * @returns {Made<Puzzle, Answer>}
 */
export function generate(slot, stream) {
  const [recipe] = RECIPES.filter((offered) => slotKey(offered) === slotKey(slot));
  const { size, difficulty: tier, largest, resistance } = recipe;
  const grid = gridOf(size, size);
  const gentler = Object.values(TIERS).slice(0, Object.keys(TIERS).indexOf(tier)).flat();

  // At the cap, settle for the last that was too easy. One galaxy alone is a puzzle of sorts.
  let tooEasy = { puzzle: puzzleOf(size, [[size, size]]), answer: Array(grid.size).fill(0) };
  for (let tiling = 0; tiling < MOST_TILINGS; tiling++) {
    const galaxies = plant(grid, largest, stream);
    if (!isShapely(grid, galaxies)) continue;
    const centres = galaxies.map(({ centre }) => centre);
    const puzzle = puzzleOf(size, centres);
    const position = Position.opening(new Sky(puzzle));
    settle(position, gentler);
    if (position.isDecided()) tooEasy = { puzzle, answer: position.owners };
    if (100 * position.undecided < resistance * grid.size) continue;
    settle(position, [...gentler, ...TIERS[tier]]);
    if (position.isDecided()) return { puzzle, answer: position.owners };
  }
  return tooEasy;
}
