/** Sets of digits as *marks*: the bits of one number, with bit 0 standing for a 1. */

import { range } from "../engines/grid.js";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} digit */
export function markFor(digit) {
  return 1 << (digit - 1);
}

const EVERY_MARK = (1 << DIGITS.length) - 1;
const LISTS = range(EVERY_MARK + 1).map((marks) =>
  DIGITS.filter((digit) => marks & markFor(digit)),
);

/**
 * The list is shared, so copy it to change it.
 * @param {number} marks
 */
export function digitsIn(marks) {
  return LISTS[marks & EVERY_MARK];
}
