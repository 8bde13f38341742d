/** The board's state: a value for each cell. */

/** @import { State } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

export const BLANK = 0;
export const STAR = 1;
export const DOT = 2;
export const MARK_NAMES = ["blank", "star", "dot"];

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function blank(puzzle) {
  return puzzle.regions.map(() => BLANK);
}

/**
 * @param {Puzzle} _puzzle
 * @param {ArrayLike<number>} state
 * @returns {Answer}
 */
export function answerOf(_puzzle, state) {
  return Array.from(state, (value) => (value === STAR ? 1 : 0));
}

/**
 * @param {Puzzle} _puzzle
 * @param {Answer} answer
 * @returns {State}
 */
export function stateOf(_puzzle, answer) {
  return answer.map((star) => (star ? STAR : BLANK));
}

/**
 * The share of the stars that have been placed.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function progress(puzzle, state) {
  return state.filter((mark) => mark === STAR).length / (puzzle.stars * puzzle.h);
}
