/** The story of a what-if: which of the steps that follow from a supposed star are needed. */

import { failsWithin } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { agreement } from "./placements.js";
import { fitStars, supposingStar } from "./solver.js";

/** @import { Position } from "./position.js" */

/**
 * One unit's turn at fitting its stars.
 * @typedef {object} Step
 * @property {number} unit
 * @property {number} need
 * @property {number[]} room
 * @property {number[]} stars The stars that it places.
 * @property {number[]} crowded The open cells that it rules out.
 * @property {boolean} fails True if its stars do not fit.
 */

/**
 * @param {Position} position
 * @param {number} unit
 * @returns {Step}
 */
export function stepIn(position, unit) {
  const [need, room] = [position.needs[unit], position.room(unit)];
  const agreed = agreement(position, unit);
  const crowded = position.openAmong(agreed?.crowded ?? []);
  return { unit, need, room, stars: agreed?.stars ?? [], crowded, fails: !agreed };
}

/**
 * Give these units their turns in order. Return the steps that told, if the last one fails
 * or places more stars than some other unit can take.
 * @param {Position} position
 * @param {number} cell
 * @param {number[]} turns
 */
function stepsToFailure(position, cell, turns) {
  const supposed = supposingStar(position, cell);
  const steps = [];
  for (const unit of turns) {
    const step = stepIn(supposed, unit);
    if (step.fails || !supposed.placeStars(step.stars)) return [...steps, step];
    if (step.stars.length || step.crowded.length) steps.push(step);
    supposed.ruleOut(step.crowded);
  }
  return null;
}

/**
 * Drop every step that the failure does not rest on.
 * @param {Position} position
 * @param {number} cell
 * @param {Step[]} steps
 */
function trimmed(position, cell, steps) {
  let needed = steps;
  for (let index = steps.length - 2; index >= 0; index--) {
    const turns = needed.filter((_, other) => other !== index).map((step) => step.unit);
    needed = stepsToFailure(position, cell, turns) ?? needed;
  }
  return needed;
}

/**
 * Tell briefly how a star at `cell` fails within `rounds`, or return null if it does not.
 * @param {Position} position
 * @param {number} cell
 * @param {number} rounds
 */
export function refutation(position, cell, rounds) {
  if (!failsWithin(supposingStar(position, cell), fitStars, rounds)) return null;
  const units = range(position.needs.length);
  const supposed = supposingStar(position, cell);
  const atOnce = units.map((unit) => stepIn(supposed, unit)).find((step) => step.fails);
  if (atOnce) return [atOnce];
  // Taking turns learns at least as much as a round in which all units move together.
  const turns = range(rounds).flatMap(() => units);
  const steps = stepsToFailure(position, cell, turns);
  return steps && trimmed(position, cell, steps);
}
