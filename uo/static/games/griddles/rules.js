/** What makes a right answer. */

import { gridOf } from "../../kit/engines/grid.js";

/**
 * @typedef {object} Puzzle
 * @property {number} w
 * @property {number} h
 * @property {number[][]} rows
 * @property {number[][]} cols
 * @property {string} [name]
 * @property {string[]} [palette]
 * @property {string} [colours] For each cell, a digit that indexes the palette.
 */

/**
 * A row or a column. Rows come first in `index`.
 * @typedef {{index: number, name: string, isRow: boolean, runs: number[], cells: number[]}} Line
 */

/**
 * @param {Puzzle} puzzle
 * @returns {Line[]}
 */
export function linesOf({ w, h, rows, cols }) {
  const grid = gridOf(w, h);
  return [...rows, ...cols].map((runs, index) =>
    index < h
      ? { index, name: `row ${index + 1}`, isRow: true, runs, cells: grid.rows[index] }
      : {
          index,
          name: `column ${index - h + 1}`,
          isRow: false,
          runs,
          cells: grid.columns[index - h],
        },
  );
}

/** @param {number[]} cells 1 where filled, and 0 elsewhere. */
export function runsOf(cells) {
  return (cells.join("").match(/1+/g) ?? []).map((run) => run.length);
}

/**
 * @param {Puzzle} puzzle
 * @param {number[]} answer
 */
export function check(puzzle, answer) {
  const isBit = (/** @type {unknown} */ value) => value === 0 || value === 1;
  if (answer.length !== puzzle.w * puzzle.h || !answer.every(isBit)) return "shape";
  const wrong = linesOf(puzzle).find(
    ({ runs, cells }) => runsOf(cells.map((cell) => answer[cell])).join() !== runs.join(),
  );
  if (!wrong) return null;
  return wrong.isRow ? "row-runs" : "column-runs";
}
