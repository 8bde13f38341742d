/** Each of the solver's findings, put into words about the very case. */

import { range } from "../../kit/engines/grid.js";
import { counted, listed, placeOf } from "../../kit/lib/words.js";
import { aNumber, direction, patchName } from "./wording.js";

/** @import { Finding, Position } from "./position.js" */
/** @import { Foresight } from "./solver.js" */

/**
 * @typedef {object} Explanation
 * @property {string} text
 * @property {number[]} reasons The cells to look at.
 * @property {number[]} [cells] Those of the finding's cells that it accounts for, if not all.
 */

/** @typedef {(position: Position, finding: Finding) => Explanation} Explainer */

const MOST_NUMBERS_NAMED = 3;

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
    text: `${needs}, and must go ${way}. Any other way would join it to more ${number}s and make the patch too big.`,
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

/**
 * @param {Position} position
 * @param {Finding} finding
 * @param {Foresight} foresight
 * @returns {Explanation}
 */
export function whatIfExit(position, { about, number, cells: [exit] }, foresight) {
  const { width } = position.grid;
  const patch = position.patchAt(about);
  const rivals = position.exits(about).filter((cell) => cell !== exit);
  const ends = rivals.map((rival) => deadEnd(position, rival, number, foresight));
  const reasons = [...patch, ...rivals, ...ends.flatMap((end) => end.cells)];
  const grows = `${patchName(position, about)} has ${rivals.length + 1} ways to grow`;
  const victims = [...new Set(ends.map(({ victim }) => victim))];
  const harm =
    victims.length === 1 && patch.includes(victims[0])
      ? "leave it unable to finish"
      : harmTo(position, victims);
  const rival = rivals.length === 1 ? `Taking ${placeOf(rivals[0], width)}` : "Each of the others";
  const takes = placeOf(exit, width);
  const text =
    rivals.length === 1
      ? `${grows}. ${rival} would ${harm}. So it takes ${takes}.`
      : `${grows}, and must take ${takes}. ${rival} would ${harm}.`;
  return { text, reasons };
}

/**
 * @param {Position} position
 * @param {Finding} finding
 * @param {Foresight} foresight
 * @returns {Explanation}
 */
export function whatIfNumber(position, { about, number }, foresight) {
  const rivals = position.candidates(about).filter((rival) => rival !== number);
  const ends = rivals.map((rival) => deadEnd(position, about, rival, foresight));
  const harm = harmTo(position, [...new Set(ends.map(({ victim }) => victim))]);
  const others = rivals.length > MOST_NUMBERS_NAMED ? "any other number" : aNumber(...rivals);
  const place = placeOf(about, position.grid.width);
  return {
    text: `${place} is ${aNumber(number)}: ${others} there would in time ${harm}.`,
    reasons: ends.flatMap((end) => end.cells),
  };
}

/**
 * Follow a supposition that is known to fail, to the patch or the cell where it does.
 * @param {Position} position
 * @param {number} cell
 * @param {number} number
 * @param {Foresight} foresight
 */
function deadEnd(position, cell, number, { deduce, rounds }) {
  const supposed = position.copy();
  supposed.place(cell, number);
  let failed;
  for (let round = 0; round < rounds && !failed; round++) {
    const findings = deduce(supposed);
    failed =
      findings.find(({ cells }) => cells.length === 0) ??
      findings.find((finding) => !supposed.accept(finding));
  }
  const victim = failed?.about ?? cell;
  return { victim, cells: position.numbers[victim] ? position.patchAt(victim) : [victim] };
}

/**
 * @param {Position} position
 * @param {number[]} victims
 */
function harmTo(position, victims) {
  const numbers = [...new Set(victims.map((cell) => position.numbers[cell]))];
  if (numbers.includes(0)) return "leave a lit cell with no number that works";
  if (victims.length === 1) return `leave ${patchName(position, victims[0])} short of room`;
  return `leave a lit ${listed(numbers, "or")} short of room`;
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
