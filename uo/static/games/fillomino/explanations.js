/** Each of the solver's findings, put into words about the very case. */

import { range } from "../../kit/engines/grid.js";
import { counted, placeOf, theOrEach } from "../../kit/lib/words.js";
import { areaAround } from "./areas.js";
import { byExit, byNumber } from "./cases.js";
import { explainCases } from "./what-if.js";
import { aNumber, direction, patchName } from "./wording.js";

/** @import { WhatIfStep } from "../../kit/game.js" */
/** @import { Finding, Position } from "./position.js" */
/** @import { Foresight } from "./solver.js" */

/**
 * @typedef {object} Explanation
 * @property {string} text
 * @property {number[]} reasons The cells to look at.
 * @property {number[]} [cells] Those of the finding's cells that it accounts for, if not all.
 * @property {string} [rule] If it is not the finding's.
 * @property {WhatIfStep[]} [whatIf]
 */

/** @typedef {(position: Position, finding: Finding) => Explanation} Explainer */

/** @type {Explainer} */
export function onlyExit(position, { about, number, cells: [exit] }) {
  const { grid, numbers } = position;
  const patch = position.patchAt(about);
  const from = grid.neighbours[exit].find((cell) => patch.includes(cell)) ?? about;
  const needs = `${patchName(position, from)} needs ${counted(number - patch.length, "more cell")}`;
  const way = direction(grid, from, exit);
  const barred = patch
    .flatMap((cell) => grid.neighbours[cell])
    .filter((cell) => numbers[cell] === 0 && cell !== exit);
  if (barred.length === 0) {
    return { text: `${needs}, and can only grow ${way}.`, reasons: patch };
  }
  return {
    text: `${needs}, and must go ${way}. Any other way would join too many ${number}s.`,
    reasons: [...patch, ...barred.flatMap((cell) => patchesBeside(position, cell, [number]))],
  };
}

/** @type {Explainer} */
export function enclosedCell(position, { about, number }) {
  const barred = barredAt(position, about);
  const closedIn = `${placeOf(about, position.grid.width)} is closed in`;
  const reasons = patchesBeside(position, about, [number, ...barred]);
  if (number === 1) {
    const why = `As ${aNumber(...barred)} it would make a patch too big`;
    return { text: `${closedIn}. ${why}, so it is a patch of its own: a 1.`, reasons };
  }
  const others = barred.filter((other) => other !== 1);
  const why = others.length > 0 ? `, and ${aNumber(...others)} would make a patch too big` : "";
  return {
    text: `${closedIn}. A 1 there would touch another 1${why}, so it joins the ${number}.`,
    reasons,
  };
}

/** @type {Explainer} */
export function neededCell(position, { about, number, cells }) {
  const name = patchName(position, about);
  const isSpare = (/** @type {number} */ cell) =>
    position.numbers[cell] === 0 && !cells.includes(cell);
  const room = position.room(about, number);
  const hasNoChoice = room.length === number && !room.some(isSpare);
  if (hasNoChoice && cells.length > 1) {
    return {
      text: `${name} has only one way to make up ${number} cells, so it takes ${cells.length === 2 ? "both" : "all the"} dashed cells.`,
      reasons: room,
    };
  }
  const [cell] = cells;
  const without = position.room(about, number, cell);
  const place = placeOf(cell, position.grid.width);
  return {
    text: `${name} has room for only ${counted(without.length, "cell")} unless it takes ${place}. So that cell is ${aNumber(number)}.`,
    reasons: without,
    cells: [cell],
  };
}

/** @type {Explainer} */
export function lastNumber(position, { about, number }) {
  const barred = barredAt(position, about);
  const cramped = range(position.largest + 1)
    .map((below) => below + 1)
    .filter((other) => other !== number && !barred.includes(other));
  const why =
    barred.length > 0
      ? `${aNumber(...barred)} would make a patch too big, and no other number has room there`
      : "no other number has room there for its whole patch";
  return {
    text: `only ${aNumber(number)} can go in ${placeOf(about, position.grid.width)}: ${why}.`,
    reasons: [
      ...patchesBeside(position, about, barred),
      ...cramped.flatMap((other) => position.room(about, other)),
    ],
  };
}

/** @type {Explainer} */
export function everyShape(position, { about, number, cells }) {
  const room = position.room(about, number);
  const kin = room.flatMap((cell) => patchesBeside(position, cell, [number]));
  return {
    text: `however ${patchName(position, about)} makes up exactly ${number} cells, it takes ${theOrEach(cells, "dashed cell")}. Any ${number}s that it touches count too.`,
    reasons: [...position.patchAt(about), ...kin],
  };
}

/** @type {Explainer} */
export function mustJoin(position, { about, number, cells }) {
  return {
    text: `the lit area is too small for two patches of ${number} as well as the rest. Its ${number}s need ${theOrEach(cells, "dashed cell")} to join up.`,
    reasons: areaAround(position, about).cells,
  };
}

/**
 * @param {Position} position
 * @param {Finding} finding
 * @param {Foresight} foresight
 */
export function whatIfExit(position, finding, foresight) {
  const first = Math.min(...position.patchAt(finding.about));
  return explainCases(position, byExit(position, first), finding, foresight);
}

/**
 * @param {Position} position
 * @param {Finding} finding
 * @param {Foresight} foresight
 */
export function whatIfNumber(position, finding, foresight) {
  return explainCases(position, byNumber(position, finding.about), finding, foresight);
}

/**
 * The numbers that would make too big a patch in an empty cell, smallest first.
 * @param {Position} position
 * @param {number} cell
 */
function barredAt(position, cell) {
  const beside = new Set(position.grid.neighbours[cell].map((next) => position.numbers[next]));
  return [...beside]
    .filter((number) => number && !position.fits(cell, number))
    .sort((a, b) => a - b);
}

/**
 * The cells of those patches next to a cell that hold one of these numbers.
 * @param {Position} position
 * @param {number} cell
 * @param {number[]} numbers
 */
function patchesBeside(position, cell, numbers) {
  return position.grid.neighbours[cell]
    .filter((next) => numbers.includes(position.numbers[next]))
    .flatMap((next) => position.patchAt(next));
}
