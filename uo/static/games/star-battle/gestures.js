/** What keys do, and the dots that stars bring with them. */

import { BLANK, DOT, STAR } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Units } from "./position.js" */

/** @type {Record<string, number | undefined>} */
const KEYS = { s: STAR, "*": STAR, d: DOT, ".": DOT, backspace: BLANK, delete: BLANK };

/**
 * The blank cells that touch a star, or lie in a unit that has all of its stars. They are worked
 * out afresh and never stored, so they go when their star goes.
 * @param {Units} units
 * @param {State} state
 */
export function autoDots(units, state) {
  const isStar = (/** @type {number} */ cell) => state[cell] === STAR;
  const beside = units.grid.touching.filter((_, cell) => isStar(cell));
  const full = units.cells.filter((cells) => cells.filter(isStar).length >= units.quota);
  return new Set([...beside, ...full].flat().filter((cell) => state[cell] === BLANK));
}

/**
 * @param {string} key
 * @param {number} cell
 * @returns {Change[] | undefined}
 */
export function keyChanges(key, cell) {
  const value = KEYS[key.toLowerCase()];
  return value === undefined ? undefined : [[cell, value]];
}
