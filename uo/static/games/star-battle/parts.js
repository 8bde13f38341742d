/** Names for the parts of the board that can light up. */

import { cellPart } from "../../kit/board/parts.js";

/** @import { Units } from "./position.js" */

/**
 * @param {Units} units
 * @param {number[]} some
 */
export function unitParts(units, some) {
  return some.flatMap((unit) => units.cells[unit]).map(cellPart);
}

/**
 * The frame around a row or a column.
 * @param {number} line
 */
export function linePart(line) {
  return `line:${line}`;
}
