/** A knight's statement is true and a knave's is false. The spy's, if there is one, may be either. */

import { couldSay, rolesOn, SPY } from "./statements.js";

/** @import { Statement } from "./statements.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {number[]} islanders For each place in the line, which of its names and faces it has.
 * @property {boolean} spy
 * @property {(Statement & {wording: number})[]} statements One for each islander.
 */

/**
 * Each islander's role.
 * @typedef {number[]} Answer
 */

export const LOOKS = 4;

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function check({ islanders, spy, statements }, answer) {
  const isRole = (/** @type {number} */ value) => rolesOn(spy).includes(value);
  if (answer.length !== islanders.length || !answer.every(isRole)) return "shape";
  if (spy && answer.filter((role) => role === SPY).length !== 1) return "one-spy";
  const unsaid = statements.findIndex((each, speaker) => !couldSay(answer[speaker], each, answer));
  return unsaid >= 0 ? `statement ${unsaid + 1}` : null;
}
