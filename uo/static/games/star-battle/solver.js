/** Star Battle by deduction. */

import { BROKEN, failsWithin, grade, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { tightBands } from "./bands.js";
import { apply } from "./findings.js";
import { agreement } from "./placements.js";
import { Position, Units } from "./position.js";
import { scattered } from "./scattered.js";
import { leftovers, shares } from "./shares.js";
import { squeezes } from "./squeezes.js";
import { answerOf } from "./state.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Deduction } from "./findings.js" */
/** @import { Puzzle } from "./rules.js" */

export const SHORT_ROUNDS = 2;
export const LONG_ROUNDS = 6;

/** The lines in a band whose shares can be taken in at a glance. */
const NARROW = 2;
/** The lines in a band whose shares a what-if counts. */
const WIDEST_SUPPOSED = 4;
/** With more open cells than this, counting under every supposition takes minutes. */
export const MOST_OPEN_TO_COUNT = 400;

/** @type {Deduction} */
const narrowShares = (position) => shares(position, NARROW);

/** @type {Deduction[]} The hard tier's deductions that suppose nothing, simplest first. */
export const COUNTS = [
  squeezes,
  narrowShares,
  scattered,
  (position) => shares(position, position.units.grid.width),
  (position) => leftovers(position, position.units.grid.width),
];

/**
 * One round in which every unit, reading the same position, keeps what its placements agree on.
 * @param {Position} position
 */
export function fitStars(position) {
  const { changed, openCount } = position;
  const agreements = [];
  for (let unit = 0; unit < changed.length; unit++) {
    if (!changed[unit]) continue;
    changed[unit] = false;
    const agreed = agreement(position, unit);
    if (!agreed) return BROKEN;
    if (agreed.crowded.length || agreed.stars.length) agreements.push(agreed);
  }
  for (const { crowded } of agreements) position.ruleOut(crowded);
  for (const { stars } of agreements) {
    if (!position.placeStars(stars)) return BROKEN;
  }
  return position.openCount < openCount ? PROGRESS : STALLED;
}

/**
 * @param {Position} position
 * @param {number} widest
 */
function countBands(position, widest) {
  const bands = tightBands(position, widest);
  for (const { spare } of bands) position.ruleOut(spare);
  return bands.length ? PROGRESS : STALLED;
}

/** @param {Position} position */
function oneLine(position) {
  return countBands(position, 1);
}

/** @param {Position} position */
function severalLines(position) {
  return countBands(position, position.units.grid.width);
}

/**
 * @param {Position} position
 * @param {number} cell An open cell.
 */
export function supposingStar(position, cell) {
  const supposed = position.copy();
  supposed.placeStars([cell]);
  return supposed;
}

/**
 * Try every open cell in the same position, so that their order cannot matter.
 * @param {Position} position
 * @param {number} rounds
 * @param {Rule<Position>} playRound
 */
function ruleOutFailingStars(position, rounds, playRound = fitStars) {
  const failing = position
    .openAmong(range(position.marks.length))
    .filter((cell) => failsWithin(supposingStar(position, cell), playRound, rounds));
  position.ruleOut(failing);
  return failing.length ? PROGRESS : STALLED;
}

/** @param {Position} position */
export function whatIf(position) {
  return ruleOutFailingStars(position, SHORT_ROUNDS);
}

/**
 * For puzzles from elsewhere: those that we generate never need it.
 * @param {Position} position
 */
function longWhatIf(position) {
  return ruleOutFailingStars(position, LONG_ROUNDS);
}

/**
 * What a counting what-if sees in each round, once the units' stars have been fitted.
 * @type {Deduction}
 */
export function supposedCounts(position) {
  return [...squeezes(position), ...shares(position, WIDEST_SUPPOSED)];
}

/** @param {Position} position */
export function fitAndCount(position) {
  const step = fitStars(position);
  return step === BROKEN ? step : Math.max(step, apply(position, supposedCounts(position)));
}

/** @param {Position} position */
function countingWhatIf(position) {
  if (position.openCount > MOST_OPEN_TO_COUNT) return STALLED;
  return ruleOutFailingStars(position, LONG_ROUNDS, fitAndCount);
}

/**
 * @param {Deduction} deduce
 * @returns {Rule<Position>}
 */
function ruleOf(deduce) {
  return (position) => apply(position, deduce(position));
}

/** All that a generated hard puzzle needs beyond medium, from engine version 2. */
export const PLAIN_COUNTS = [squeezes, narrowShares].map(ruleOf);

export const TIERS = {
  easy: [fitStars, oneLine],
  medium: [severalLines],
  hard: [...COUNTS.map(ruleOf), whatIf, longWhatIf, countingWhatIf],
};

/** @param {Puzzle} puzzle */
export function solve(puzzle) {
  const position = new Position(new Units(puzzle));
  // Rows, columns and regions each hold all of the stars, so there must be as many of each.
  const addsUp = puzzle.w === puzzle.h && new Set(puzzle.regions).size === puzzle.h;
  const tier = addsUp ? grade(position, TIERS) : null;
  return { tier, answer: tier ? answerOf(puzzle, position.marks) : null };
}
