/** Aquarium by deduction. Gravity needs no rule, since only whole levels are ever considered. */

import { BROKEN, failsWithin, grade } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { Layout } from "./layout.js";
import { Position } from "./position.js";
import { cluesOf } from "./rules.js";
import { pairedLines, twoLines } from "./two-lines.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Finding } from "./position.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @typedef {(position: Position, line: number) => Finding[]} LineDeduction
 * @typedef {{playRound: Rule<Position>, rounds: number}} Foresight How a what-if is followed up.
 */

/**
 * Cells are air if filling them would give a line more water than it has left.
 * @type {LineDeduction}
 */
export function tooMuchWater(position, line) {
  const findings = [];
  for (const { tank, wet } of position.layout.lineShares[line]) {
    const low = position.low[tank];
    const most = wet[low] + position.water[line];
    let high = position.high[tank];
    while (wet[high] > most) high--;
    if (high < position.high[tank]) findings.push({ tank, low, high });
  }
  return findings;
}

/**
 * Cells are water if a line could not reach its number without them.
 * @type {LineDeduction}
 */
export function tooLittleWater(position, line) {
  const findings = [];
  for (const { tank, wet } of position.layout.lineShares[line]) {
    const high = position.high[tank];
    const least = wet[high] - position.air[line];
    let low = position.low[tank];
    while (wet[low] < least) low++;
    if (low > position.low[tank]) findings.push({ tank, low, high });
  }
  return findings;
}

/**
 * A slice is water if no sum that makes a row's number omits it, and air if none has it. Columns
 * gain nothing by it: their cells fill one at a time, so every sum can be made.
 * @type {LineDeduction}
 */
export function sums(position, line) {
  if (!position.hasClue(line)) return [];
  const shares = position.openShares(line);
  const widths = shares.map(({ wet }) => wet[wet.length - 1]);
  const wanted = 1n << BigInt(position.water[line]);
  /** @type {Finding[]} */
  const findings = [];
  shares.forEach(({ tank, wet }, index) => {
    const others = sumsOf(widths.filter((_, other) => other !== index));
    const level = wet.indexOf(widths[index]);
    if (!(others & wanted)) findings.push({ tank, low: level, high: position.high[tank] });
    if (!((others << BigInt(widths[index])) & wanted)) {
      findings.push({ tank, low: position.low[tank], high: level - 1 });
    }
  });
  return findings;
}

/**
 * Set bit `n` if some of the widths add up to `n`. A row can be wider than a number's 32 bits.
 * @param {number[]} widths
 */
function sumsOf(widths) {
  return widths.reduce((totals, width) => totals | (totals << BigInt(width)), 1n);
}

/**
 * A tank's highest or lowest level goes if supposing it soon breaks a line.
 * @param {Position} position
 * @param {Foresight} foresight
 * @returns {Finding[]}
 */
export function whatIf(position, foresight) {
  const findings = [];
  for (const tank of position.openTanks()) {
    const low = position.low[tank];
    const high = position.high[tank];
    if (fails(position, tank, high, foresight)) findings.push({ tank, low, high: high - 1 });
    if (fails(position, tank, low, foresight)) findings.push({ tank, low: low + 1, high });
  }
  return findings;
}

/**
 * @param {Position} position
 * @param {number} tank
 * @param {number} level
 * @param {Foresight} foresight
 */
function fails(position, tank, level, { playRound, rounds }) {
  const supposed = position.copy();
  return (
    !supposed.narrow({ tank, low: level, high: level }) || failsWithin(supposed, playRound, rounds)
  );
}

/** @param {Position} position */
function direct(position) {
  const findings = [];
  for (const line of position.changed) {
    findings.push(...tooMuchWater(position, line), ...tooLittleWater(position, line));
  }
  position.changed.clear();
  return findings;
}

/**
 * @param {Position} position
 * @param {Iterable<number>} lines
 */
function rowSums(position, lines) {
  const rows = [...lines].filter((line) => line < position.layout.grid.height);
  return rows.flatMap((row) => sums(position, row));
}

/** @type {Rule<Position>} */
const directRound = (position) => position.apply(direct(position));
/** @type {Rule<Position>} */
const countingRound = (position) =>
  position.apply([...rowSums(position, position.changed), ...direct(position)]);
/** @type {Rule<Position>} */
const everySum = (position) =>
  position.apply(rowSums(position, range(position.layout.grid.height)));

/** @type {Rule<Position>} */
function everyPair(position) {
  const findings = [];
  for (const line of pairedLines(position)) {
    const found = twoLines(position, line);
    if (!found) return BROKEN;
    findings.push(...found);
  }
  return position.apply(findings);
}

/** @type {Rule<Position>} */
const pairingRound = (position) => countingRound(position) || everyPair(position);

/** @type {Foresight} */
export const GLANCE = { playRound: directRound, rounds: 2 };
/** @type {Foresight} */
export const LONG_LOOK = { playRound: countingRound, rounds: 30 };
/** @type {Foresight} */
export const CLOSE_LOOK = { playRound: pairingRound, rounds: 30 };

/** @type {Record<string, Rule<Position>[]>} The rules that each tier adds, for our puzzles. */
export const TIERS = {
  easy: [directRound],
  medium: [everySum],
  hard: [(position) => position.apply(whatIf(position, GLANCE))],
};

/** @type {Rule<Position>[]} Other people's puzzles often ask for more than a glance. */
const BEYOND_A_GLANCE = [
  everyPair,
  (position) => position.apply(whatIf(position, LONG_LOOK)),
  (position) => position.apply(whatIf(position, CLOSE_LOOK)),
];

/**
 * @param {Puzzle} puzzle
 * @returns {{tier: string | null, answer: number[] | null}}
 */
export function solve(puzzle) {
  const layout = new Layout(puzzle);
  const position = Position.blank(layout, cluesOf(puzzle));
  const tier = grade(position, { ...TIERS, hard: [...TIERS.hard, ...BEYOND_A_GLANCE] });
  return { tier, answer: tier ? layout.water(position.low) : null };
}
