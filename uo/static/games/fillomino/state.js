/** Reading the board's state, which is laid out as on any board of digits. */

import { gridOf } from "../../kit/engines/grid.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

// The pencil marks' functions were released under this module's name too.
export { DIGITS, digitsIn, markFor } from "../../kit/digits/marks.js";
export { answerOf, blank, marksIndex, progress, stateOf } from "../../kit/digits/state.js";

/**
 * The patches of equal numbers on the board, finished or not.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function patchesIn({ w, h }, state) {
  return gridOf(w, h)
    .patches(state)
    .filter(([cell]) => state[cell] !== 0);
}

/**
 * The cells of the patches that are just the right size.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function finishedCells(puzzle, state) {
  const finished = patchesIn(puzzle, state).filter((patch) => patch.length === state[patch[0]]);
  return new Set(finished.flat());
}
