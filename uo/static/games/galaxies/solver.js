/** Deductions. Each finds cells that a galaxy must have, in a position just surveyed. */

import { BROKEN, failsWithin, grade, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { Position } from "./position.js";
import { NOWHERE, Sky } from "./sky.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Fault } from "./position.js" */
/** @import { Puzzle } from "./sky.js" */

/** @typedef {(position: Position, galaxy: number) => number[]} Deduction */

/**
 * A cell that goes to `owner`, because the position `supposed`, which gave it to the only other
 * galaxy in reach, has a fault.
 * @typedef {{cell: number, owner: number, refuted: number, supposed: Position, fault: Fault}} Refutation
 */

export const WHAT_IF_ROUNDS = 2;

/**
 * Cells that no other galaxy can reach.
 * @type {Deduction}
 */
export function longReach(position, galaxy) {
  return position.reaches[galaxy].filter((cell) => position.suitors[cell] === 1);
}

/**
 * Cells beside the galaxy that no other can reach.
 * @type {Deduction}
 */
export function nextDoor(position, galaxy) {
  return position.reaches[galaxy].filter(
    (cell) => position.suitors[cell] === 1 && position.stepsInto(cell, galaxy) > 0,
  );
}

/**
 * Cells without which an outlying part of the galaxy could not join its centre.
 * @type {Deduction}
 */
export function onlyWayHome(position, galaxy) {
  const reach = position.reaches[galaxy];
  const isCutOffWithout = (/** @type {number[]} */ cells) =>
    position.spread(galaxy, cells).outlier !== NOWHERE;
  if (!isCutOffWithout(reach)) return [];
  const isFirstOfPair = (/** @type {number} */ cell) => cell < position.sky.pivots[galaxy] - cell;
  return reach.filter((cell) => isFirstOfPair(cell) && isCutOffWithout([cell]));
}

/**
 * Make a rule of a deduction. Every galaxy reads the same position, so their order is no matter.
 * @param {Deduction} deduction
 * @returns {Rule<Position>}
 */
function forEachGalaxy(deduction) {
  return (position) => {
    if (!position.survey()) return BROKEN;
    const { undecided } = position;
    const found = position.reaches.map((reach, galaxy) =>
      reach.length ? deduction(position, galaxy) : reach,
    );
    for (let galaxy = 0; galaxy < found.length; galaxy++) position.claim(galaxy, found[galaxy]);
    if (position.fault) return BROKEN;
    return position.undecided < undecided ? PROGRESS : STALLED;
  };
}

const claimAllInLongReach = forEachGalaxy(longReach);

/**
 * Find a cell that two galaxies can reach, where giving it to one of them soon goes wrong.
 * @param {Position} position
 * @param {number} rounds
 * @returns {Refutation | null}
 */
export function findRefutation(position, rounds) {
  for (const [cell, count] of position.suitors.entries()) {
    if (count !== 2) continue;
    const [first, second] = position.suitorsOf(cell);
    for (const [refuted, owner] of [
      [first, second],
      [second, first],
    ]) {
      const supposed = position.copy();
      supposed.claim(refuted, [cell]);
      if (failsWithin(supposed, claimAllInLongReach, rounds) && supposed.fault) {
        return { cell, owner, refuted, supposed, fault: supposed.fault };
      }
    }
  }
  return null;
}

/** @type {Rule<Position>} */
function whatIf(position) {
  const refutation = findRefutation(position, WHAT_IF_ROUNDS);
  if (!refutation) return STALLED;
  position.claim(refutation.owner, [refutation.cell]);
  return PROGRESS;
}

/** @type {Record<string, Rule<Position>[]>} */
export const TIERS = {
  easy: [forEachGalaxy(nextDoor)],
  medium: [claimAllInLongReach, forEachGalaxy(onlyWayHome)],
  hard: [whatIf],
};

/** @param {Puzzle} puzzle */
export function solve(puzzle) {
  const position = Position.opening(new Sky(puzzle));
  const tier = grade(position, TIERS);
  return { tier, answer: tier ? position.owners : null };
}
