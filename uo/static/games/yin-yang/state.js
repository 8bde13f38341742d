/** The board's state: a number for each cell, 0 for empty, 1 for black and 2 for white. */

/** @import { State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

export const MARK_NAMES = ["empty", "black", "white"];

/** @param {Puzzle} puzzle */
export function blank(puzzle) {
  return [...puzzle.givens];
}

/**
 * @param {Puzzle} _puzzle
 * @param {State} state
 */
export function answerOf(_puzzle, state) {
  return [...state];
}

/**
 * @param {Puzzle} _puzzle
 * @param {number[]} answer
 */
export function stateOf(_puzzle, answer) {
  return [...answer];
}
