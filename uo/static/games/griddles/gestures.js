/** Which cells a tap or a drag means. */

import { range } from "../../kit/engines/grid.js";

/** @import { GridBoard } from "../../kit/board/grid-board.js" */
/** @import { Stroke } from "../../kit/game.js" */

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
