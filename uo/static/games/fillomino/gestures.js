/** What noting and dragging do to the cells. Givens never change. */

import { markFor } from "../../kit/digits/marks.js";
import { marksIndex } from "../../kit/digits/state.js";
import { finishedCells } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

// Released under this module's name too.
export { erasing, writing } from "../../kit/digits/gestures.js";

/**
 * Pencil a digit into the empty cells, or rub it out if they all have it.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} cells
 * @param {number} digit
 * @returns {Change[]}
 */
export function noting(puzzle, state, cells, digit) {
  const mark = markFor(digit);
  const indexes = cells.filter((cell) => !state[cell]).map((cell) => marksIndex(puzzle, cell));
  const isThere = indexes.every((index) => state[index] & mark);
  return indexes.map((index) => [index, isThere ? state[index] ^ mark : state[index] | mark]);
}

/**
 * Copy the first cell's number along a drag. A finger that strays spoils no finished patch.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} cells
 * @returns {Change[]}
 */
export function copying(puzzle, state, [source, ...rest]) {
  const finished = finishedCells(puzzle, state);
  return rest
    .filter((cell) => !puzzle.givens[cell] && !finished.has(cell))
    .map((cell) => [cell, state[source]]);
}
