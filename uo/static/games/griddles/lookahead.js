/** What solvers do when no single line gives more: edge logic, two-way logic and the what-if. */

import { BROKEN } from "../../kit/engines/deduction.js";
import { BLANK, CROSSED, FILLED } from "./state.js";

/** @import { Change } from "../../kit/game.js" */
/** @import { Forcing, Position } from "./position.js" */
/** @import { Line } from "./rules.js" */

/**
 * How a supposition is followed up: by turns of the rows and of the columns.
 * @typedef {{rowsFirst: boolean, turns: number}} Foresight
 */

/** Along the edge, inwards along the lines that cross it, and along those that lie beside it. */
const EDGE_TURNS = 3;

/** @type {Foresight} */
export const GLANCE = { rowsFirst: true, turns: 4 };
/** @type {Foresight} */
export const LONG_LOOK = { rowsFirst: true, turns: 16 };

/**
 * Where a supposed mark leads, or null if it breaks a line.
 * @param {Position} position
 * @param {Change} supposition
 * @param {Foresight} foresight
 * @param {Forcing[]} [log] Gets what each line forces on the way.
 */
export function follow(position, supposition, { rowsFirst, turns }, log) {
  const supposed = position.copy();
  supposed.mark(supposition);
  for (let turn = 0; turn < turns && supposed.stale.includes(true); turn++) {
    if (supposed.takeTurn(rowsFirst === (turn % 2 === 0), log) === BROKEN) return null;
  }
  return supposed;
}

/**
 * The outermost unfinished line on each side.
 * @param {Position} position
 */
export function edges({ lines, state }) {
  const open = lines.filter(({ cells }) => cells.some((cell) => state[cell] === BLANK));
  return [true, false].flatMap((rows) =>
    open
      .filter(({ isRow }) => isRow === rows)
      .filter((_, place, { length }) => place === 0 || place === length - 1),
  );
}

/**
 * @param {Line} edge
 * @returns {Foresight}
 */
export function inwardsFrom({ isRow }) {
  return { rowsFirst: isRow, turns: EDGE_TURNS };
}

/**
 * Edge logic. A run on the edge starts a run in each line that crosses it, and those may not suit
 * the lines just inside. A cell is empty if filling it goes wrong in that way.
 * @param {Position} position
 * @param {Line} edge
 * @param {number} cell
 * @returns {Change[]}
 */
export function edgeLogic(position, edge, cell) {
  return follow(position, [cell, FILLED], inwardsFrom(edge)) ? [] : [[cell, CROSSED]];
}

/**
 * Follow a cell both ways. If one way fails the other holds, and that is a what-if. If neither
 * does, whatever they agree on holds, and that is two-way logic.
 * @param {Position} position
 * @param {number} cell
 * @param {Foresight} foresight
 * @returns {Change[]}
 */
export function bothWays(position, cell, foresight) {
  const filled = follow(position, [cell, FILLED], foresight);
  if (!filled) return [[cell, CROSSED]];
  const crossed = follow(position, [cell, CROSSED], foresight);
  if (!crossed) return [[cell, FILLED]];
  return filled.added.filter(([other, mark]) => crossed.state[other] === mark);
}
