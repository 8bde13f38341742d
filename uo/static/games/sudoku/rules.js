/** Sudoku's rules: no digit comes twice in a row, a column or a box. */

import { layoutOf } from "./layout.js";

/**
 * @typedef {import("../../kit/digits/state.js").Puzzle} Puzzle
 * @typedef {number[]} Answer
 */

/**
 * Name the first rule that an answer breaks.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function check({ w, givens }, answer) {
  const { cells, digits, houses, rows, columns, boxes } = layoutOf(w);
  const isDigit = (/** @type {number} */ value) => value === 0 || digits.includes(value);
  if (answer.length !== cells.length || !answer.every(isDigit)) return "shape";
  if (answer.includes(0)) return "empty-cell";
  if (givens.some((given, cell) => given !== 0 && given !== answer[cell])) return "given-changed";
  const repeats = (/** @type {number} */ house) =>
    new Set(houses[house].map((cell) => answer[cell])).size < w;
  if (rows.some(repeats)) return "twice-in-row";
  if (columns.some(repeats)) return "twice-in-column";
  return boxes.some(repeats) ? "twice-in-box" : null;
}
