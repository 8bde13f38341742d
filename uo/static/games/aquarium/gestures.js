/** What a tap or a drag does. Water always finds its level, and air always rises. */

import { painting } from "../../kit/board/marks.js";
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
 * Paint water or air, or rub it out, and let gravity do the rest.
 * @param {Layout} layout
 * @param {State} state
 * @param {number[]} cells
 * @param {boolean} alternate
 */
export function strokeChanges(layout, state, cells, alternate) {
  const mark = alternate ? AIR : WATER;
  const painted = painting(state, cells, mark).map(([cell]) => cell);
  const spread = state[cells[0]] === mark ? clearing : pouring;
  return spread(layout, state, painted, mark);
}
