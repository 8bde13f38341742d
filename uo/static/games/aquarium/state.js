/** The board's state: a mark for each cell. */

/** @import { State } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

export const BLANK = 0;
export const WATER = 1;
export const AIR = 2;

export const MARK_NAMES = ["blank", "water", "air"];

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function blank({ regions }) {
  return regions.map(() => BLANK);
}

/**
 * @param {Puzzle} _puzzle
 * @param {State} state
 */
export function answerOf(_puzzle, state) {
  return state.map((mark) => Number(mark === WATER));
}

/**
 * @param {Puzzle} _puzzle
 * @param {Answer} answer
 * @returns {State}
 */
export function stateOf(_puzzle, answer) {
  return answer.map((wet) => (wet ? WATER : BLANK));
}

/**
 * The share of the water that is in, taking a line with no clue for an average one.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function progress(puzzle, state) {
  const clues = [...puzzle.rows, ...puzzle.cols].filter((clue) => clue !== null);
  const water = (puzzle.h * clues.reduce((sum, clue) => sum + clue, 0)) / clues.length;
  return state.filter((mark) => mark === WATER).length / water;
}
