/** What a deduction finds, and what follows once some cells are known to hold so many stars. */

import { BROKEN, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { findAgreement } from "./placements.js";

/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Outcome
 * @property {number[]} stars
 * @property {number[]} dots Open cells that hold no star.
 * @property {boolean} fails True if the position is impossible.
 */

/**
 * The grounds of a deduction: some open cells hold at least so many stars.
 * @typedef {object} Claim
 * @property {string} rule
 * @property {number[]} units Those whose stars were counted.
 * @property {number[]} room
 * @property {number} least
 * @property {Tally[]} [tallies] How the rest of the count is made up.
 * @property {number[]} [wider] The units of another kind in which all of the room lies.
 *
 * @typedef {{cells: number[], count: number}} Tally
 * @typedef {Claim & Outcome & {filled?: number}} Finding `filled` is a unit that the claim uses up.
 * @typedef {(position: Position) => Finding[]} Deduction
 */

/**
 * Draw the conclusions of a claim: what its stars' placements
 * agree on, and the rest of each unit that needs no more stars than these.
 * @param {Position} position
 * @param {Claim} claim
 * @returns {Finding[]}
 */
export function following(position, claim) {
  const { units, needs } = position;
  const { room, least } = claim;
  const agreed = findAgreement(units.grid, room, least);
  if (!agreed) return [{ ...claim, stars: [], dots: [], fails: true }];
  /** @type {Finding[]} */
  const findings = [];
  const crowded = position.openAmong(agreed.crowded);
  if (crowded.length || agreed.stars.length) {
    findings.push({ stars: agreed.stars, dots: crowded, fails: false, ...claim });
  }
  for (const [kind, unit] of units.through(room[0]).entries()) {
    if (needs[unit] > least || room.some((cell) => units.through(cell)[kind] !== unit)) continue;
    const dots = position.room(unit).filter((cell) => !room.includes(cell));
    const fails = needs[unit] < least;
    if (dots.length || fails) findings.push({ stars: [], dots, fails, filled: unit, ...claim });
  }
  return findings;
}

/**
 * Make the moves of findings that were all read from one position.
 * @param {Position} position
 * @param {Outcome[]} findings
 */
export function apply(position, findings) {
  const { openCount } = position;
  if (findings.some(({ fails }) => fails)) return BROKEN;
  for (const { dots } of findings) position.ruleOut(dots);
  if (!findings.every(({ stars }) => position.placeStars(stars))) return BROKEN;
  return position.openCount < openCount ? PROGRESS : STALLED;
}
