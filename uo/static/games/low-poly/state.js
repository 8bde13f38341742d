/** The board's state: a value for each guide. */

/** @import { State } from "../../kit/game.js" */
/** @import { Puzzle } from "./layout.js" */

export const OPEN = 0;
export const DRAWN = 1;
export const RULED_OUT = 2;

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function blank(puzzle) {
  return puzzle.guides.map(() => OPEN);
}

/**
 * @param {Puzzle} _puzzle
 * @param {State} state
 */
export function answerOf(_puzzle, state) {
  return [...state.keys()].filter((guide) => state[guide] === DRAWN);
}

/**
 * @param {Puzzle} puzzle
 * @param {number[]} answer
 * @returns {State}
 */
export function stateOf(puzzle, answer) {
  return puzzle.guides.map((_, guide) => (answer.includes(guide) ? DRAWN : OPEN));
}
