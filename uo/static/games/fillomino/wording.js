/** How numbers and patches are named in hints, problems and speech. */

import { listed, placeOf } from "../../kit/lib/words.js";

/** @import { Grid } from "../../kit/engines/grid.js" */

/**
 * `a 3`, `an 8`, `a 2, 3 or 5`.
 * @param {number[]} numbers
 */
export function aNumber(...numbers) {
  const startsWithVowel = /^(8\d*|11|18)$/.test(String(numbers[0]));
  return `${startsWithVowel ? "an" : "a"} ${listed(numbers, "or")}`;
}

/**
 * `the 5 at row 2, column 3`.
 * @param {{grid: Grid, numbers: number[]}} position
 * @param {number} cell
 */
export function patchName({ grid, numbers }, cell) {
  return `the ${numbers[cell]} at ${placeOf(cell, grid.width)}`;
}

/**
 * Which way a neighbour lies.
 * @param {Grid} grid
 * @param {number} from
 * @param {number} to
 */
export function direction(grid, from, to) {
  if (grid.y(from) === grid.y(to)) return to < from ? "left" : "right";
  return to < from ? "up" : "down";
}
