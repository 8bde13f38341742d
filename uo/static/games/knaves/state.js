/**
 * The board's state: a mark for each islander, and last a flag for the verdict.
 *
 * A mark is 0, a role, or 3 more than a role that is ruled out. Marks are an answer only once the
 * verdict is given, so that trying one after another solves nothing.
 */

import { AS_KNAVE, AS_KNIGHT, AS_SPY } from "./position.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

export const BLANK = 0;
export const NOT_KNIGHT = 4;
export const NOT_KNAVE = 5;
export const NOT_SPY = 6;
export const GIVEN = 1;

/** The roles that each mark leaves open. */
export const ROLES_BY_MARK = [
  AS_KNIGHT | AS_KNAVE | AS_SPY,
  AS_KNIGHT,
  AS_KNAVE,
  AS_SPY,
  AS_KNAVE | AS_SPY,
  AS_KNIGHT | AS_SPY,
  AS_KNIGHT | AS_KNAVE,
];

/** @param {number} roles */
export const markFor = (roles) => ROLES_BY_MARK.indexOf(roles);

/**
 * @param {number} mark
 * @param {number} role
 */
export const allows = (mark, role) => Boolean(ROLES_BY_MARK[mark] & (1 << role));

/** @param {State} state */
export const marksOf = (state) => state.slice(0, -1);

/** @param {Puzzle} puzzle */
export const verdictIndex = (puzzle) => puzzle.islanders.length;

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function blank(puzzle) {
  return Array(puzzle.islanders.length + 1).fill(BLANK);
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Answer}
 */
export function answerOf(puzzle, state) {
  return state[verdictIndex(puzzle)] === BLANK ? [] : marksOf(state);
}

/**
 * @param {Puzzle} _puzzle
 * @param {Answer} answer
 * @returns {State}
 */
export function stateOf(_puzzle, answer) {
  return [...answer, GIVEN];
}
