/**
 * The board's state: each cell's number (0 for none), then each cell's pencil marks, with bit 0
 * standing for a 1.
 */

import { gridOf } from "../../kit/engines/grid.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @param {Puzzle} puzzle */
export function blank(puzzle) {
  return stateOf(puzzle, puzzle.givens);
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function answerOf({ w, h }, state) {
  return state.slice(0, w * h);
}

/**
 * @param {Puzzle} _puzzle
 * @param {Answer} answer
 */
export function stateOf(_puzzle, answer) {
  return [...answer, ...answer.map(() => 0)];
}

/**
 * The patches of equal numbers on the board, finished or not.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function patchesIn({ w, h }, state) {
  return gridOf(w, h)
    .patches(state)
    .filter(([cell]) => state[cell] !== 0);
}

/**
 * The cells of the patches that are just the right size.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function finishedCells(puzzle, state) {
  const finished = patchesIn(puzzle, state).filter((patch) => patch.length === state[patch[0]]);
  return new Set(finished.flat());
}

/**
 * Where the state keeps a cell's pencil marks.
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function marksIndex({ w, h }, cell) {
  return w * h + cell;
}

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} digit */
export function markFor(digit) {
  return 1 << (digit - 1);
}

/** @param {number} marks */
export function digitsIn(marks) {
  return DIGITS.filter((digit) => marks & markFor(digit));
}

/**
 * The share of the empty cells that have been given a number.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function progress(puzzle, state) {
  const empty = (/** @type {number[]} */ numbers) => numbers.filter((number) => !number).length;
  return 1 - empty(answerOf(puzzle, state)) / empty(puzzle.givens);
}
