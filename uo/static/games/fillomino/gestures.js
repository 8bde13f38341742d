/** What writing, noting, erasing and dragging do to the cells. Givens never change. */

import { finishedCells, markFor, marksIndex } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * Write a number, or take it away if every cell has it already.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} cells
 * @param {number} number
 * @returns {Change[]}
 */
export function writing(puzzle, state, cells, number) {
  const free = cells.filter((cell) => !puzzle.givens[cell]);
  const isThere = free.every((cell) => state[cell] === number);
  return free.map((cell) => [cell, isThere ? 0 : number]);
}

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
 * Erase numbers or, where there are none, pencil marks.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} cells
 * @returns {Change[]}
 */
export function erasing(puzzle, state, cells) {
  const written = cells.filter((cell) => state[cell] && !puzzle.givens[cell]);
  const indexes = written.length > 0 ? written : cells.map((cell) => marksIndex(puzzle, cell));
  return indexes.map((index) => [index, 0]);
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
