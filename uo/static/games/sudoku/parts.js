/** What a hint can draw on the board, beyond lighting cells. */

/** @import { Part } from "../../kit/game.js" */
/** @import { Candidate } from "./position.js" */

/**
 * How a candidate is drawn. Those in circles make the pattern, and those in squares are wrong if
 * it is right. A plain one only happens to share a cell with them.
 * @typedef {"plain" | "circled" | "squared" | "crossed"} Role
 */

/** @type {Role[]} Where a candidate has several, the last counts. */
export const ROLES = ["plain", "circled", "squared", "crossed"];

/** @type {(role: Role, candidates: Candidate[]) => Part[]} */
export const candidateParts = (role, candidates) => candidates.map((each) => `${role}:${each}`);

/** @type {(house: number) => Part} */
export const housePart = (house) => `house:${house}`;

/** @type {(kind: "line" | "arrow", from: Candidate, to: Candidate) => Part} */
export const linkPart = (kind, from, to) => `${kind}:${from}:${to}`;

/**
 * The numbers in each part of one kind.
 * @param {Part[]} parts
 * @param {string} kind
 */
export function partsOfKind(parts, kind) {
  const named = parts.map((part) => part.split(":")).filter(([own]) => own === kind);
  return named.map(([, ...numbers]) => numbers.map(Number));
}
