/** What writing and erasing do to a board of digits, and the keys for them. Givens never change. */

import { marksIndex } from "./state.js";

/** @import { Change, State } from "../game.js" */
/** @import { Puzzle } from "./state.js" */

/**
 * Write a number, or take it away if every cell has it already.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} cells
 * @param {number} number
 * @returns {Change[]}
 */
export function writing(puzzle, state, cells, number) {
  const free = cells.filter((cell) => !puzzle.givens[cell]);
  const isThere = free.every((cell) => state[cell] === number);
  return free.map((cell) => [cell, isThere ? 0 : number]);
}

/**
 * Erase numbers or, where there are none, pencil marks.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} cells
 * @returns {Change[]}
 */
export function erasing(puzzle, state, cells) {
  const written = cells.filter((cell) => state[cell] && !puzzle.givens[cell]);
  const indexes = written.length > 0 ? written : cells.map((cell) => marksIndex(puzzle, cell));
  return indexes.map((index) => [index, 0]);
}

/**
 * The digit that a key types, if any, and whether Shift has made it a pencil mark.
 * @param {KeyboardEvent} event
 */
export function typedDigit({ key, code, shiftKey }) {
  if (/^\d$/.test(key)) return { digit: Number(key), isShifted: false };
  // Shift turns a digit into a sign that depends on the layout, so ask which key it is.
  if (shiftKey && /^Digit[1-9]$/.test(code)) return { digit: Number(code.at(-1)), isShifted: true };
  return null;
}

/** @param {KeyboardEvent} event */
export function isEraser({ key }) {
  return key === "Backspace" || key === "Delete";
}
