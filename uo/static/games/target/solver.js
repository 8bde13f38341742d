/** Finding the shortest ways to a target, by working backwards from it. */

import { fault, resultOf, SIGNS } from "./rules.js";

/** @import { Sign, Step } from "./rules.js" */

/**
 * A number, and the step that makes it from two other ways. A tile has no step.
 * @typedef {{value: number, step?: [left: Way, sign: Sign, right: Way]}} Way
 */

const SUM = ["+", "-"];
const PRODUCT = ["*", "/"];

/** The ways to combine some numbers. A `group` of them has a bit for each. */
export class Solver {
  #groups;
  /** @type {Map<number, Set<number>>} */
  #values;

  /** @param {number[]} numbers */
  constructor(numbers) {
    this.#groups = Array.from({ length: (1 << numbers.length) - 1 }, (_, index) => index + 1);
    this.#values = new Map(numbers.map((number, place) => [1 << place, new Set([number])]));
  }

  /**
   * List every way in the fewest steps, in a fixed order. There may be none.
   * @param {number} target
   * @param {number} mostSteps
   */
  shortestWays(target, mostSteps) {
    for (let steps = 1; steps <= mostSteps; steps++) {
      const groups = this.#groups.filter((group) => sizeOf(group) === steps + 1);
      const ways = groups.flatMap((group) => this.#ways(group, target));
      if (ways.length > 0) return ways;
    }
    return [];
  }

  /**
   * Find all that can be made with the whole of a group.
   * @param {number} group
   */
  #valuesOf(group) {
    let values = this.#values.get(group);
    if (values) return values;
    values = new Set();
    for (const [few, rest] of splits(group)) {
      for (const a of this.#valuesOf(few)) {
        for (const b of this.#valuesOf(rest)) {
          for (const step of stepsWith(a, b)) values.add(resultOf(step));
        }
      }
    }
    this.#values.set(group, values);
    return values;
  }

  /**
   * @param {number} group
   * @param {number} value
   * @returns {Way[]}
   */
  #ways(group, value) {
    if (sizeOf(group) === 1) return [{ value }];
    const ways = [];
    for (const [few, rest] of splits(group)) {
      const within = this.#valuesOf(rest);
      for (const a of ascending(this.#valuesOf(few))) {
        for (const b of ascending(partners(a, value).filter((each) => within.has(each)))) {
          ways.push(...joined(this.#ways(few, a), this.#ways(rest, b), value));
        }
      }
    }
    return ways;
  }
}

/** @param {number} group */
function sizeOf(group) {
  let size = 0;
  for (let bits = group; bits > 0; bits &= bits - 1) size++;
  return size;
}

/** @param {Iterable<number>} numbers */
function ascending(numbers) {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/**
 * Part a group in two in every way, with the smaller part first.
 * @param {number} group
 */
function splits(group) {
  const pairs = [];
  for (let part = 1; part < group; part++) {
    const rest = group ^ part;
    if ((part & group) !== part || part > rest) continue;
    pairs.push(sizeOf(part) <= sizeOf(rest) ? [part, rest] : [rest, part]);
  }
  return pairs;
}

/**
 * List the steps that two numbers allow, the larger coming first.
 * @param {number} a
 * @param {number} b
 */
function stepsWith(a, b) {
  /** @type {Step[]} */
  const steps = SIGNS.map((sign) => [Math.max(a, b), sign, Math.min(a, b)]);
  return steps.filter((step) => !fault(step));
}

/**
 * Find the numbers that make `value` with `a`, by undoing each sign.
 * @param {number} a
 * @param {number} value
 */
function partners(a, value) {
  return stepsWith(a, value).map(resultOf);
}

/**
 * Join each way to one number with each way to another, by every sign that gives `value`.
 * @param {Way[]} ones
 * @param {Way[]} others
 * @param {number} value
 * @returns {Way[]}
 */
function joined(ones, others, value) {
  const [a, b] = [ones[0].value, others[0].value];
  const steps = stepsWith(a, b).filter((step) => resultOf(step) === value);
  return steps.flatMap(([, sign]) =>
    ones.flatMap((one) =>
      others.map((other) => ({ value, step: a >= b ? [one, sign, other] : [other, sign, one] })),
    ),
  );
}

/**
 * Write a way out as an answer.
 * @param {Way} way
 * @returns {Step[]}
 */
export function stepsOf({ step }) {
  if (!step) return [];
  const [left, sign, right] = step;
  return [...stepsOf(left), ...stepsOf(right), [left.value, sign, right.value]];
}

/**
 * Choose the way whose numbers stay smallest, as the easiest to do in one's head.
 * @param {Way[]} ways
 */
export function gentlest(ways) {
  return ways.reduce((best, way) => (weight(way) < weight(best) ? way : best));
}

/**
 * @param {Way} way
 * @returns {number}
 */
function weight({ value, step }) {
  return step ? value + weight(step[0]) + weight(step[2]) : 0;
}

/**
 * Count as one the ways that only reorder a run of + and -, or a run of * and /.
 * @param {Way[]} ways
 */
export function countDifferent(ways) {
  return new Set(ways.map(form)).size;
}

/**
 * @param {Way} way
 * @returns {string}
 */
function form(way) {
  if (!way.step) return String(way.value);
  const run = SUM.includes(way.step[1]) ? SUM : PRODUCT;
  return `(${terms(way, run, false).sort().join("")})`;
}

/**
 * Open the brackets of a run: `a - (b - c)` has the terms `+a`, `-b` and `+c`.
 * @param {Way} way
 * @param {string[]} run
 * @param {boolean} isInverse
 * @returns {string[]}
 */
function terms(way, run, isInverse) {
  const [direct, inverse] = run;
  if (!way.step || !run.includes(way.step[1])) return [(isInverse ? inverse : direct) + form(way)];
  const [left, sign, right] = way.step;
  return [...terms(left, run, isInverse), ...terms(right, run, isInverse !== (sign === inverse))];
}
