/** From presses and keys to moves. */

import { BLACK, EMPTY, opposite, WHITE } from "./layout.js";

/** @import { Change, State, Stroke } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Record<string, number | undefined>} */
const KEYS = { b: BLACK, 1: BLACK, w: WHITE, 2: WHITE, 0: EMPTY, backspace: EMPTY, delete: EMPTY };

/**
 * A tap cycles a cell, from black or from white. A drag copies its first cell into empty ones.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} cells Those that the stroke has passed over.
 * @param {Pick<Stroke, "alternate" | "done">} stroke
 * @returns {Change[]}
 */
export function strokeChanges(puzzle, state, cells, { alternate, done }) {
  if (cells.length === 0) return [];
  const [first] = cells;
  const lead = alternate ? WHITE : BLACK;
  if (cells.length > 1 || state[first] === EMPTY) {
    const colour = state[first] === EMPTY ? lead : state[first];
    return cells.filter((cell) => state[cell] === EMPTY).map((cell) => [cell, colour]);
  }
  // A press on a stone may yet become a drag, so the stone stays as it is until let go.
  if (!done || puzzle.givens[first] !== EMPTY) return [];
  return [[first, state[first] === lead ? opposite(lead) : EMPTY]];
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {string} key
 * @returns {Change[] | undefined}
 */
export function keyChanges(puzzle, cell, key) {
  const stone = KEYS[key.toLowerCase()];
  if (stone === undefined) return undefined;
  return puzzle.givens[cell] === EMPTY ? [[cell, stone]] : [];
}
