/** Two-way logic, for any number of ways: what every case leads to is sure. */

import { failsWithin } from "../../kit/engines/deduction.js";
import { shapesOf } from "./shapes.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Finding, Position } from "./position.js" */

/**
 * Lists cases of which one must hold, about a cell or the patch that begins there, or else none.
 * @typedef {(position: Position, about: number) => Finding[]} Split
 */

const MOST_CASES = 100;

/** @type {Split} */
export function byExit(position, about) {
  if (!beginsOpenPatch(position, about)) return [];
  const number = position.numbers[about];
  return position.exits(about).map((exit) => ({ rule: "exit", about, number, cells: [exit] }));
}

/**
 * Only a cell beside a number is split: out in the open it seldom finds anything.
 * @type {Split}
 */
export function byNumber(position, about) {
  const { grid, numbers } = position;
  if (numbers[about] !== 0 || grid.neighbours[about].every((cell) => !numbers[cell])) return [];
  const tooMany = MOST_CASES + 1;
  if (position.fits(about, tooMany) && position.room(about, tooMany).length >= tooMany) return [];
  return position
    .candidates(about)
    .map((number) => ({ rule: "number", about, number, cells: [about] }));
}

/** @type {Split} */
export function byShape(position, about) {
  if (!beginsOpenPatch(position, about)) return [];
  const cases = [];
  for (const cells of shapesOf(position, about)) {
    if (!cells || cases.length === MOST_CASES) return [];
    cases.push({ rule: "shape", about, number: position.numbers[about], cells });
  }
  return cases;
}

/**
 * @param {Position} position
 * @param {number} cell
 */
function beginsOpenPatch(position, cell) {
  const { numbers, sizes, heads } = position;
  return sizes[heads[cell]] < numbers[cell] && Math.min(...position.patchAt(cell)) === cell;
}

/**
 * Find the numbers that are written in every case that does not fail.
 * @param {Position} position
 * @param {Finding[]} cases
 * @param {Rule<Position>} playRound
 * @param {number} rounds
 */
export function agreedBy(position, cases, playRound, rounds) {
  /** @type {Finding[] | undefined} */
  let agreed;
  for (const each of cases) {
    const supposed = position.copy();
    if (!supposed.accept(each) || failsWithin(supposed, playRound, rounds)) continue;
    const { numbers } = supposed;
    agreed ??= position
      .emptyCells()
      .filter((cell) => numbers[cell] !== 0)
      .map((cell) => ({
        rule: "two-way",
        about: each.about,
        number: numbers[cell],
        cells: [cell],
      }));
    agreed = agreed.filter(({ number, cells: [cell] }) => numbers[cell] === number);
    if (agreed.length === 0) break;
  }
  // If every case fails, this is a dead end.
  return agreed ?? cases.slice(0, 1).map((each) => ({ ...each, cells: [] }));
}
