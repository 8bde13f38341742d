/** Rows and columns as a player sees them: their names, their counts and what is wrong. */

import { cellPart } from "../../kit/board/parts.js";
import { gridOf } from "../../kit/engine/grid.js";
import { capitalised, counted } from "../../kit/words.js";
import { cluesOf } from "./rules.js";
import { AIR, WATER } from "./state.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Grid } from "../../kit/engine/grid.js" */
/** @import { Puzzle } from "./rules.js" */

/** @typedef {{line: number, name: string, clue: number, cells: number[]}} Line */

/**
 * @param {Grid} grid
 * @param {number} line
 */
export function lineName({ height }, line) {
  return line < height ? `row ${line + 1}` : `column ${line - height + 1}`;
}

/** @param {number} line */
export function cluePart(line) {
  return `clue:${line}`;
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

/**
 * No gesture can leave water hanging, so only a count can be wrong.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  return cluedLines(puzzle).flatMap((line) => {
    const water = marked(line, state, WATER);
    const air = marked(line, state, AIR);
    const room = line.cells.length - air.length;
    if (water.length <= line.clue && room >= line.clue) return [];
    const isOver = water.length > line.clue;
    const fault = isOver ? `has ${water.length}` : `air leaves room for only ${room}`;
    const text = `${capitalised(line.name)} needs ${counted(line.clue, "cell")} of water, but ${fault}.`;
    return [{ text, parts: [cluePart(line.line), ...(isOver ? water : air).map(cellPart)] }];
  });
}
