/** Names for the parts of the board that can light up. */

import { cellPart } from "../../kit/board/parts.js";

/** @import { Part } from "../../kit/game.js" */
/** @import { Tally } from "./findings.js" */
/** @import { Units } from "./position.js" */

/**
 * @param {Units} units
 * @param {number[]} some
 */
export function unitParts(units, some) {
  return some.flatMap((unit) => units.cells[unit]).map(cellPart);
}

/**
 * An outline round some cells, with the number of stars that a hint counts in them.
 * @param {Tally} tally
 */
export function tallyPart({ cells, count }) {
  return `tally:${count}:${cells}`;
}

/**
 * @param {Part[]} parts
 * @returns {Tally[]}
 */
export function talliesAmong(parts) {
  return parts
    .map((part) => part.split(":"))
    .filter(([kind]) => kind === "tally")
    .map(([, count, cells]) => ({ count: Number(count), cells: cells.split(",").map(Number) }));
}

/**
 * The frame around a row or a column.
 * @param {number} line
 */
export function linePart(line) {
  return `line:${line}`;
}
