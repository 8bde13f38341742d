/** What a screen reader hears of a cell and of a move. */

import { narrateMarks } from "../../kit/board/marks.js";
import { capitalised, placeOf } from "../../kit/lib/words.js";
import { clueText, isMet } from "./clues.js";
import { linesOf } from "./rules.js";
import { MARK_NAMES } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {State} state
 */
export function describe(puzzle, cell, state) {
  const clues = linesThrough(puzzle, [cell]).map(
    (line) => `${line.isRow ? "Row" : "Column"} clue ${clueText(line)}.`,
  );
  const place = capitalised(placeOf(cell, puzzle.w));
  return [`${place}: ${MARK_NAMES[state[cell]]}.`, ...clues].join(" ");
}

/**
 * @param {Puzzle} puzzle
 * @param {Change[]} changes
 * @param {State} state
 */
export function narrate(puzzle, changes, state) {
  const marked = narrateMarks(changes, MARK_NAMES, puzzle.w);
  const cells = changes.map(([cell]) => cell);
  const met = linesThrough(puzzle, cells).filter((line) => isMet(line, state));
  return [marked, ...met.map(({ name }) => `${capitalised(name)} is complete.`)].join(" ");
}

/**
 * The lines that hold all of these cells.
 * @param {Puzzle} puzzle
 * @param {number[]} cells
 */
function linesThrough(puzzle, cells) {
  return linesOf(puzzle).filter((line) => cells.every((cell) => line.cells.includes(cell)));
}
