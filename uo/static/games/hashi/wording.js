/** How islands and gaps are named to a player. */

import { counted, placeOf } from "../../kit/lib/words.js";
import { networkOf } from "./network.js";

/** @import { Puzzle } from "./network.js" */

export const BRIDGES = ["no bridge", "a single bridge", "a double bridge"];

/** @param {number[]} group */
export function cutOff(group) {
  return `cut ${counted(group.length, "island")} off`;
}

/**
 * `the 4 at row 2, column 5`.
 * @param {Puzzle} puzzle
 * @param {number} island
 */
export function islandName(puzzle, island) {
  const [x, y, number] = puzzle.islands[island];
  return `the ${number} at ${placeOf(y * puzzle.w + x, puzzle.w)}`;
}

/**
 * `the 2 above it`: the island across a gap, as seen from this end.
 * @param {Puzzle} puzzle
 * @param {number} gap
 * @param {number} island
 */
export function neighbourName(puzzle, gap, island) {
  const [fromX, fromY] = puzzle.islands[island];
  const [x, y, number] = puzzle.islands[networkOf(puzzle).across(gap, island)];
  if (y === fromY) return `the ${number} on its ${x < fromX ? "left" : "right"}`;
  return `the ${number} ${y < fromY ? "above" : "below"} it`;
}

/**
 * `between the 4 at row 2, column 5 and the 2 below it`.
 * @param {Puzzle} puzzle
 * @param {number} gap
 */
export function between(puzzle, gap) {
  const [island] = networkOf(puzzle).gaps[gap];
  return `between ${islandName(puzzle, island)} and ${neighbourName(puzzle, gap, island)}`;
}
