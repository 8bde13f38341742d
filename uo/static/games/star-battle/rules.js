/** What makes a Star Battle answer right. */

import { cellsByRegion, gridOf } from "../../kit/engines/grid.js";

/**
 * @typedef {{game: string, w: number, h: number, stars: number, regions: number[]}} Puzzle
 * @typedef {number[]} Answer 1 for each cell that has a star, otherwise 0.
 */

/**
 * Name the first rule that an answer breaks.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function check(puzzle, answer) {
  const grid = gridOf(puzzle.w, puzzle.h);
  if (answer.length !== grid.size || answer.some((value) => value !== 0 && value !== 1)) {
    return "shape";
  }
  if (answer.some((star, cell) => star && grid.touching[cell].some((other) => answer[other]))) {
    return "stars-touch";
  }
  const countedUnits = {
    "row-count": grid.rows,
    "column-count": grid.columns,
    "region-count": cellsByRegion(puzzle.regions),
  };
  for (const [rule, units] of Object.entries(countedUnits)) {
    if (units.some((unit) => unit.filter((cell) => answer[cell]).length !== puzzle.stars)) {
      return rule;
    }
  }
  return null;
}
