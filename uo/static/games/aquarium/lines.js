/** Rows and columns as a player sees them: their names and their counts. */

import { gridOf } from "../../kit/engines/grid.js";
import { cluesOf } from "./rules.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Puzzle } from "./rules.js" */

/** @typedef {{line: number, name: string, clue: number, cells: number[]}} Line */

/**
 * @param {Grid} grid
 * @param {number} line
 */
export function lineName({ height }, line) {
  return line < height ? `row ${line + 1}` : `column ${line - height + 1}`;
}

/**
 * The rows and columns that have a clue.
 * @param {Puzzle} puzzle
 * @returns {Line[]}
 */
export function cluedLines(puzzle) {
  const grid = gridOf(puzzle.w, puzzle.h);
  const cells = [...grid.rows, ...grid.columns];
  return cluesOf(puzzle).flatMap((clue, line) =>
    clue === null ? [] : [{ line, name: lineName(grid, line), clue, cells: cells[line] }],
  );
}

/**
 * A line's cells that have a mark.
 * @param {Line} line
 * @param {State} state
 * @param {number} mark
 */
export function marked({ cells }, state, mark) {
  return cells.filter((cell) => state[cell] === mark);
}
