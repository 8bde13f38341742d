/** What a tap or a drag does. */

import { range } from "../../kit/engine/grid.js";
import { CROSSED, FILLED, UNKNOWN } from "./state.js";

/** @import { GridBoard } from "../../kit/board/grid-board.js" */
/** @import { Change, State, Stroke } from "../../kit/game.js" */

/**
 * The cells from where a stroke began to where it is now, held to one row or column.
 * @param {GridBoard} board
 * @param {Stroke} stroke
 */
export function cellsOf(board, { path }) {
  const start = board.cellAt(path[0]);
  if (start === null) return [];
  const { width, height } = board.grid;
  const from = board.middle(start);
  const to = path[path.length - 1];
  const [now, side, began, stride] =
    Math.abs(to.x - from.x) >= Math.abs(to.y - from.y)
      ? [to.x, width, from.x, 1]
      : [to.y, height, from.y, width];
  const steps = Math.min(Math.max(Math.floor(now), 0), side - 1) - Math.floor(began);
  return range(Math.abs(steps) + 1).map((step) => start + step * stride * Math.sign(steps));
}

/**
 * A stroke that begins on its own mark rubs that mark out. Any other drag marks blank cells only,
 * so that a whole line can be crossed off at once.
 * @param {number[]} cells
 * @param {boolean} crossing
 * @param {State} state
 * @returns {Change[]}
 */
export function marking(cells, crossing, state) {
  const mark = crossing ? CROSSED : FILLED;
  if (state[cells[0]] === mark) {
    return cells.filter((cell) => state[cell] === mark).map((cell) => [cell, UNKNOWN]);
  }
  const isTap = cells.length === 1;
  return cells.filter((cell) => isTap || state[cell] === UNKNOWN).map((cell) => [cell, mark]);
}
