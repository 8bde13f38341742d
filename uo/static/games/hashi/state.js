/** The board's state: for each gap 0, its one or two bridges, or the pencil mark. */

import { networkOf } from "./network.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Answer, Bridges, Puzzle } from "./network.js" */

export const NO_BRIDGE = 3;
/** Never in a state: only a hint sketches it. */
export const ONE_AT_MOST = 4;

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function blank(puzzle) {
  return networkOf(puzzle).gaps.map(() => 0);
}

/**
 * Leave the pencil marks out.
 * @param {State} state
 * @returns {Bridges}
 */
export function bridgesOf(state) {
  return state.map((value) => (value === NO_BRIDGE ? 0 : value));
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Answer}
 */
export function answerOf(puzzle, state) {
  const { gaps } = networkOf(puzzle);
  return bridgesOf(state)
    .map((count, gap) => [...gaps[gap], count])
    .filter(([, , count]) => count > 0);
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {State}
 */
export function stateOf(puzzle, answer) {
  const counts = new Map(answer.map(([first, second, count]) => [`${first},${second}`, count]));
  return networkOf(puzzle).gaps.map(([first, second]) => counts.get(`${first},${second}`) ?? 0);
}

/**
 * Each bridge counts for an island at both of its ends.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function progress(puzzle, state) {
  const built = bridgesOf(state).reduce((sum, count) => sum + count, 0);
  return (2 * built) / puzzle.islands.reduce((sum, [, , number]) => sum + number, 0);
}
