/** What a tap or a drag does. Water always finds its level, and air always rises. */

import { AIR, BLANK, WATER } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Layout } from "./layout.js" */

/**
 * The cells of a tank that are level with `cell` or below it, and those level or above.
 * @param {Layout} layout
 * @param {number} cell
 */
function around(layout, cell) {
  const slices = layout.slices.find((tank) => tank.some((cells) => cells.includes(cell))) ?? [];
  const level = slices.findIndex((cells) => cells.includes(cell));
  return { downwards: slices.slice(0, level + 1).flat(), upwards: slices.slice(level).flat() };
}

/**
 * Put a mark in these cells, and wherever in their tanks it must then be too.
 * @param {Layout} layout
 * @param {State} state
 * @param {number[]} cells
 * @param {number} mark
 * @returns {Change[]}
 */
export function pouring(layout, state, cells, mark) {
  const way = mark === WATER ? "downwards" : "upwards";
  const reached = new Set(cells.flatMap((cell) => around(layout, cell)[way]));
  return [...reached].filter((cell) => state[cell] !== mark).map((cell) => [cell, mark]);
}

/**
 * Take a mark from these cells, and from wherever it could not stay without them.
 * @param {Layout} layout
 * @param {State} state
 * @param {number[]} cells
 * @param {number} mark
 * @returns {Change[]}
 */
export function clearing(layout, state, cells, mark) {
  const way = mark === WATER ? "upwards" : "downwards";
  const reached = new Set(cells.flatMap((cell) => around(layout, cell)[way]));
  return [...reached].filter((cell) => state[cell] === mark).map((cell) => [cell, BLANK]);
}

/**
 * A stroke that begins on its own mark takes that mark away. Any other drag marks blank cells
 * only, so that the rest of a line can be swept in one go.
 * @param {Layout} layout
 * @param {State} state
 * @param {number[]} cells
 * @param {boolean} alternate
 */
export function stroking(layout, state, cells, alternate) {
  const mark = alternate ? AIR : WATER;
  const having = (/** @type {number} */ wanted) => cells.filter((cell) => state[cell] === wanted);
  if (state[cells[0]] === mark) return clearing(layout, state, having(mark), mark);
  return pouring(layout, state, cells.length === 1 ? cells : having(BLANK), mark);
}
