/** What taps and drags do, and the dots that stars bring with them. */

import { painting } from "../../kit/board/marks.js";
import { BLANK, DOT, STAR } from "./state.js";

/** @import { Change, State, Stroke } from "../../kit/game.js" */
/** @import { Units } from "./position.js" */

/** @type {Record<number, number>} */
const AFTER_A_TAP = { [BLANK]: DOT, [DOT]: STAR, [STAR]: BLANK };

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
 * A tap cycles its cell, or with `alternate` sets or clears a star. A drag paints dots, or rubs
 * them out if it began on one, and spares stars.
 * @param {State} state
 * @param {number[]} cells Those that the stroke has passed over.
 * @param {Pick<Stroke, "alternate" | "done">} stroke
 * @returns {Change[]}
 */
export function strokeChanges(state, cells, { alternate, done }) {
  const [first] = cells;
  if (cells.length === 0) return [];
  // A star stays put even if the finger slips into the next cell.
  if (alternate) return [[first, state[first] === STAR ? BLANK : STAR]];
  if (cells.length === 1) {
    // A press on a mark may yet become a drag, so the mark stays as it is until let go.
    return done || state[first] === BLANK ? [[first, AFTER_A_TAP[state[first]]]] : [];
  }
  return painting(state, cells, DOT);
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
