/** How units and cells are named to a player. Regions have no names, so they are pointed at. */

import { listed, placeOf } from "../../kit/lib/words.js";

/** @import { Units } from "./position.js" */

/**
 * `row 3`, `columns 2 and 4`, `rows 1 to 5`.
 * @param {Units} units
 * @param {number[]} lines Rows or columns, in rising order.
 */
export function linesName({ firstColumn }, lines) {
  const noun = lines[0] < firstColumn ? "row" : "column";
  const numbers = lines.map((line) => (line % firstColumn) + 1);
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  if (lines.length === 1) return `${noun} ${first}`;
  const isLongRun = lines.length > 2 && last - first + 1 === lines.length;
  return `${noun}s ${isLongRun ? `${first} to ${last}` : listed(numbers)}`;
}

/**
 * @param {Units} units
 * @param {number} unit
 * @param {string} [region] What to say if it is a region.
 */
export function unitName(units, unit, region = "the lit region") {
  return unit < units.firstRegion ? linesName(units, [unit]) : region;
}

/**
 * The cells that a hint is about. One alone is named, so that it can be found by ear.
 * @param {Units} units
 * @param {number[]} cells
 */
export function theMarked({ grid }, cells) {
  return cells.length === 1 ? placeOf(cells[0], grid.width) : `the ${cells.length} ringed cells`;
}

/**
 * @param {Units} units
 * @param {number[]} cells
 */
export function eachMarked(units, cells) {
  return cells.length === 1 ? theMarked(units, cells) : "each ringed cell";
}

/**
 * `its star`, `its 2 stars`, `its last star`.
 * @param {Units} units
 * @param {number} need
 */
export function itsStars({ quota }, need) {
  return `its ${need < quota ? "last " : ""}${need === 1 ? "star" : `${need} stars`}`;
}
