/** Dealing six numbers, and drawing targets until one is as hard as was asked. */

import { slotKey } from "../../kit/engines/slots.js";
import { Stream } from "../../kit/stream.js";
import { TILES } from "./rules.js";
import { countDifferent, gentlest, Solver, stepsOf } from "./solver.js";

/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Puzzle, Step } from "./rules.js" */

/**
 * @typedef {object} Grade
 * @property {number[]} large
 * @property {number} largeCount How many of the six are drawn from `large`.
 * @property {number[]} targets
 * @property {number} steps The fewest steps that reach the target.
 * @property {number[]} ways How many really different ways are that short.
 */

/**
 * @param {number} start
 * @param {number} stop The first number that is left out.
 */
const range = (start, stop) => Array.from({ length: stop - start }, (_, index) => start + index);

/** @type {Record<string, Grade>} */
const GRADES = {
  easy: {
    large: [11, 12, 13, 14, 15, 20, 25],
    largeCount: 1,
    targets: range(41, 151),
    steps: 2,
    ways: range(3, 100),
  },
  medium: {
    large: [25, 50, 75],
    largeCount: 1,
    targets: range(151, 501),
    steps: 3,
    ways: range(2, 4),
  },
  hard: {
    large: [25, 50, 75, 100],
    largeCount: 2,
    targets: range(301, 1000),
    steps: 4,
    ways: range(1, 3),
  },
};
export const SLOTS = Object.keys(GRADES).map((difficulty) => ({ size: null, difficulty }));

const SMALL = range(1, 11);
const DEALS = 40;
const TARGETS_A_DEAL = 30;

/**
 * @param {Slot} slot
 * @param {Stream} stream
 * @returns {Made<Puzzle, Step[]>}
 */
export function generate(slot, stream, deals = DEALS) {
  const grade = GRADES[slotKey(slot)];
  for (let dealt = 0; dealt < deals; dealt++) {
    const numbers = deal(grade, stream);
    const solver = new Solver(numbers);
    for (let drawn = 0; drawn < TARGETS_A_DEAL; drawn++) {
      const target = stream.pick(grade.targets);
      const ways = solver.shortestWays(target, grade.steps);
      if (!grade.ways.includes(countDifferent(ways))) continue;
      const answer = stepsOf(gentlest(ways));
      if (answer.length === grade.steps)
        return { puzzle: { game: "target", numbers, target }, answer };
    }
  }
  return generate(slot, new Stream("reserve"));
}

/**
 * @param {Grade} grade
 * @param {Stream} stream
 */
function deal(grade, stream) {
  const small = stream.shuffle([...SMALL]).slice(0, TILES - grade.largeCount);
  const large = stream.shuffle([...grade.large]).slice(0, grade.largeCount);
  return [...small, ...large].sort((a, b) => a - b);
}
