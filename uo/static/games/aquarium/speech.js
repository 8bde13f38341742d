/** What a screen reader hears of a cell and of a move. */

import { narrateMarks } from "../../kit/board/marks.js";
import { gridOf } from "../../kit/engines/grid.js";
import { capitalised, listed, placeOf } from "../../kit/lib/words.js";
import { cluedLines, marked } from "./lines.js";
import { MARK_NAMES, WATER } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {State} state
 */
export function describe(puzzle, cell, state) {
  const { regions, w, h } = puzzle;
  const grid = gridOf(w, h);
  const width = grid.rows[grid.y(cell)].filter((other) => regions[other] === regions[cell]).length;
  const counts = cluedLines(puzzle)
    .filter(({ cells }) => cells.includes(cell))
    .map((line) => `${line.name} has ${marked(line, state, WATER).length} of ${line.clue}.`);
  const sentences = [
    `${placeOf(cell, w)}: ${MARK_NAMES[state[cell]]}.`,
    `tank ${regions[cell] + 1}, ${width} wide in this row.`,
    ...counts,
  ];
  return sentences.map(capitalised).join(" ");
}

/**
 * @param {Puzzle} puzzle
 * @param {Change[]} changes
 * @param {State} state
 */
export function narrate(puzzle, changes, state) {
  const sentences = [narrateMarks(changes, MARK_NAMES, puzzle.w)];
  const met = cluedLines(puzzle)
    .filter(({ cells }) => changes.some(([cell]) => cells.includes(cell)))
    .filter((line) => marked(line, state, WATER).length === line.clue);
  if (met.length > 0) sentences.push(`Complete: ${listed(met.map(({ name }) => name))}.`);
  return sentences.join(" ");
}
