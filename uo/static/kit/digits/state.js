/** The state of a board that numbers are written on: each cell's number, then its pencil marks. */

/** @import { State } from "../game.js" */

/** @typedef {{game?: string, w: number, h: number, givens: number[]}} Puzzle 0 is an empty cell. */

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
 * @param {number[]} answer
 */
export function stateOf(_puzzle, answer) {
  return [...answer, ...answer.map(() => 0)];
}

/**
 * Where the state keeps a cell's pencil marks.
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function marksIndex({ w, h }, cell) {
  return w * h + cell;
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
