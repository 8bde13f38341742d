/** The board's state: a value for each cell. */

/** @import { State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

export const BLANK = 0;
export const FILLED = 1;
export const CROSSED = 2;
export const MARK_NAMES = ["blank", "filled", "crossed"];

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function blank({ w, h }) {
  return Array(w * h).fill(BLANK);
}

/**
 * @param {Puzzle} _puzzle
 * @param {State} state
 */
export function answerOf(_puzzle, state) {
  return state.map((value) => Number(value === FILLED));
}

/**
 * @param {Puzzle} _puzzle
 * @param {number[]} answer
 * @returns {State}
 */
export function stateOf(_puzzle, answer) {
  return answer.map((filled) => (filled ? FILLED : BLANK));
}
