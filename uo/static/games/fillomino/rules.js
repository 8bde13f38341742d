/** Fillomino's rules: every connected patch of equal numbers has that many cells. */

import { gridOf } from "../../kit/engines/grid.js";

/**
 * @typedef {{game?: string, w: number, h: number, givens: number[]}} Puzzle
 * @typedef {number[]} Answer
 */

/**
 * Name the first rule that an answer breaks.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function check({ w, h, givens }, answer) {
  const size = w * h;
  const isNumber = (/** @type {number} */ value) =>
    Number.isInteger(value) && value >= 0 && value <= size;
  if (answer.length !== size || !answer.every(isNumber)) return "shape";
  if (answer.includes(0)) return "empty-cell";
  if (givens.some((given, cell) => given !== 0 && given !== answer[cell])) return "given-changed";
  const patches = gridOf(w, h).patches(answer);
  if (patches.some((patch) => patch.length > answer[patch[0]])) return "patch-too-big";
  if (patches.some((patch) => patch.length < answer[patch[0]])) return "patch-too-small";
  return null;
}
