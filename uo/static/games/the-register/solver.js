/** Solving by deduction, tier by tier, and counting solutions by search. */

import { BROKEN, grade, PROGRESS, STALLED, settle } from "../../kit/engines/deduction.js";
import * as deductions from "./deductions.js";
import { itemsIn, Position } from "./position.js";
import { answerFrom } from "./rules.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {deductions.Deduction[]} steps
 * @returns {Rule<Position>[]}
 */
export function rulesOf(...steps) {
  return steps.map((deduce) => (position) => {
    let step = STALLED;
    for (const { item, out } of deduce(position)) {
      if (!(position.may[item] & out)) continue;
      position.ruleOut(item, out);
      if (position.isBroken) return BROKEN;
      step = PROGRESS;
    }
    return step;
  });
}

export const TIERS = {
  easy: rulesOf(
    deductions.plainFact,
    deductions.twoPeople,
    deductions.lastLeft,
    deductions.crossReference,
  ),
  medium: rulesOf(deductions.order, deductions.nothingInCommon),
  hard: rulesOf(deductions.eitherOr, deductions.eitherWay, deductions.twoForTwo),
};
export const RULES = Object.values(TIERS).flat();

/** @param {Puzzle} puzzle */
export function solve({ guests, statements, evidence }) {
  const position = new Position(guests.length, statements);
  const tier = grade(position, TIERS);
  // A tier may fill the register without reading a statement that the result breaks.
  if (tier === null || !settle(position, RULES)) return { tier: null, answer: null };
  return { tier, answer: answerFrom(position.rows(), evidence) };
}

/**
 * Count up to `limit`, trying both sides of a box wherever deduction stalls.
 * @param {Position} position
 * @param {number} limit
 * @returns {number}
 */
export function countSolutions(position, limit) {
  if (!settle(position, RULES)) return 0;
  if (position.isDecided()) return 1;
  const guest = position.may.findIndex((_, item) => !position.isSettled(item));
  const lines = position.kinds.map((kind) => itemsIn(position.may[guest] & kind));
  const [[item]] = lines.filter((line) => line.length > 1);
  const ticked = position.copy();
  ticked.ruleOut(guest, position.rivals(item));
  const found = ticked.isBroken ? 0 : countSolutions(ticked, limit);
  position.ruleOut(guest, 1 << item);
  if (found >= limit || position.isBroken) return found;
  return found + countSolutions(position, limit - found);
}
