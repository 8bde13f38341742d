/** Solving by deduction, in three tiers. */

import {
  BROKEN,
  failsWithin,
  grade,
  PROGRESS,
  STALLED,
  settle,
} from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import {
  borderArc,
  checkerboard,
  cutCell,
  enclosedCell,
  onlyExit,
  outOfReach,
  twoByTwo,
} from "./deductions.js";
import { BLACK, COLOURS, EMPTY, layoutOf, opposite, WHITE } from "./layout.js";
import { borderPair, borderParity, twoByThree } from "./patterns.js";
import { Position } from "./position.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Deduction, Finding } from "./deductions.js" */
/** @import { Puzzle } from "./rules.js" */

const WHAT_IF_ROUNDS = 4;

export const EASY_DEDUCTIONS = [twoByTwo, checkerboard, enclosedCell, onlyExit];
export const MEDIUM_DEDUCTIONS = [borderArc, outOfReach, cutCell];
const WHAT_IF_DEDUCTIONS = [twoByTwo, checkerboard, onlyExit, borderArc, outOfReach];
export const PATTERNS = [twoByThree, borderPair, borderParity];
/** What a what-if follows in a puzzle from elsewhere. Those that we generate never need it. */
export const WITH_PATTERNS = [...WHAT_IF_DEDUCTIONS, cutCell, ...PATTERNS];

/**
 * Draw every conclusion before placing any, so that no order of work can change the result.
 * @param {Deduction[]} deductions
 * @param {Finding[]} [trail] Gets each finding that places a stone or meets a contradiction.
 * @returns {Rule<Position>}
 */
function roundOf(deductions, trail) {
  return (position) => {
    const findings = [];
    for (const deduce of deductions) {
      findings.push(...deduce(position, BLACK), ...deduce(position, WHITE));
    }
    let outcome = STALLED;
    for (const finding of findings) {
      const step = position.place(finding.colour, finding.cells);
      if (step !== STALLED) trail?.push(finding);
      if (step === BROKEN) return BROKEN;
      outcome = Math.max(outcome, step);
    }
    return outcome;
  };
}

export const EASY = EASY_DEDUCTIONS.map((deduce) => roundOf([deduce]));
const MEDIUM = MEDIUM_DEDUCTIONS.map((deduce) => roundOf([deduce]));
export const UP_TO_MEDIUM = [...EASY, ...MEDIUM];

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} colour
 * @param {Finding[]} [trail] Gets what follows from the supposition, the contradiction last.
 */
export function fails(position, cell, colour, trail, deductions = WHAT_IF_DEDUCTIONS) {
  const supposed = position.copy();
  supposed.place(colour, [cell]);
  return failsWithin(supposed, roundOf(deductions, trail), WHAT_IF_ROUNDS);
}

/**
 * A stone that soon leads to a broken rule must be the other colour.
 * @param {Position} position
 * @param {number[]} [among]
 */
export function whatIf(
  position,
  among = range(position.stones.length),
  deductions = WHAT_IF_DEDUCTIONS,
) {
  let step = STALLED;
  for (const cell of among) {
    for (const colour of COLOURS) {
      if (position.stones[cell] === EMPTY && fails(position, cell, colour, undefined, deductions)) {
        position.place(opposite(colour), [cell]);
        // What follows cheaply from this stone spares the rest of the sweep many trials.
        if (!settle(position, UP_TO_MEDIUM)) return BROKEN;
        step = PROGRESS;
      }
    }
  }
  return step;
}

/**
 * The cells on the border or next to a stone. Nothing follows from a stone alone in open space.
 * @param {Position} position
 */
export function frontier({ layout: { grid, border }, stones }) {
  return range(grid.size).filter(
    (cell) => border.includes(cell) || grid.touching[cell].some((near) => stones[near] !== EMPTY),
  );
}

/** @param {Position} position */
function patternWhatIf(position) {
  return whatIf(position, frontier(position), WITH_PATTERNS);
}

export const TIERS = {
  easy: EASY,
  medium: MEDIUM,
  hard: [roundOf(PATTERNS), whatIf, patternWhatIf],
};

/** @param {Puzzle} puzzle */
export function solve(puzzle) {
  const position = new Position(layoutOf(puzzle.w, puzzle.h), puzzle.givens);
  const tier = grade(position, TIERS);
  return { tier, answer: tier ? position.stones : null };
}
