/** What a screen reader hears of a cell and of a move. */

import { digitsIn } from "../../kit/digits/marks.js";
import { marksIndex } from "../../kit/digits/state.js";
import { capitalised, counted, listed, placeOf } from "../../kit/lib/words.js";
import { patchesIn } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {State} state
 */
export function describe(puzzle, cell, state) {
  const place = capitalised(placeOf(cell, puzzle.w));
  const patch = patchesIn(puzzle, state).find((cells) => cells.includes(cell));
  if (!patch) {
    const notes = digitsIn(state[marksIndex(puzzle, cell)]);
    return `${place}: empty${notes.length > 0 ? `, notes ${listed(notes)}` : ""}.`;
  }
  const number = `${puzzle.givens[cell] ? "given " : ""}${state[cell]}`;
  const isFinished = patch.length === state[cell];
  return `${place}: ${number}, ${isFinished ? "finished" : `in a patch of ${patch.length}`}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Change[]} changes
 * @param {State} state
 */
export function narrate(puzzle, changes, state) {
  const cells = changes.map(([index]) => index % puzzle.givens.length);
  const last = describe(puzzle, cells[cells.length - 1], state);
  return cells.length === 1 ? last : `${counted(cells.length, "cell")} changed. ${last}`;
}
