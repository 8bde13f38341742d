/** The register is filled in so that every statement is true, and the evidence names the thief. */

import { range } from "../../kit/engines/grid.js";
import { GUEST, holds, KINDS, rowWith } from "./statements.js";

/** @import { Row, Statement } from "./statements.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {Record<string, number>} setting
 * @property {number[]} guests
 * @property {number[]} things
 * @property {(Statement & {witness: number, wording: number})[]} statements
 * @property {number} evidence An item that is known to be the thief's.
 */

/**
 * Each guest's room, then each guest's hour, then each guest's thing, then the accused.
 * @typedef {number[]} Answer
 */

const DETAILS = KINDS.slice(1);

/**
 * @param {number} size
 * @param {Answer} answer
 * @returns {Row[]}
 */
export function rowsOf(size, answer) {
  return range(size).map((guest) => [
    guest,
    ...DETAILS.map((kind) => kind * size + answer[(kind - 1) * size + guest]),
  ]);
}

/**
 * @param {Row[]} rows
 * @param {number} evidence
 * @returns {Answer}
 */
export function answerFrom(rows, evidence) {
  const details = DETAILS.flatMap((kind) => rows.map((row) => row[kind] % rows.length));
  return [...details, rowWith(rows, evidence)[GUEST]];
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function check({ guests, statements, evidence }, answer) {
  const size = guests.length;
  const isValue = (/** @type {number} */ value) => range(size).includes(value);
  if (answer.length !== DETAILS.length * size + 1 || !answer.every(isValue)) return "shape";
  const rows = rowsOf(size, answer);
  if (new Set(rows.flat()).size < KINDS.length * size) return "one-each";
  const untrue = statements.findIndex((statement) => !holds(statement, rows));
  if (untrue >= 0) return `statement ${untrue + 1}`;
  return rows[answer[answer.length - 1]].includes(evidence) ? null : "wrong-guest";
}
