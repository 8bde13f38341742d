/** A tank fills from the bottom to one flat level, and the numbers count each line's wet cells. */

import { cellsByRegion, gridOf } from "../../kit/engines/grid.js";

/**
 * @typedef {number | null} Clue
 * @typedef {{game?: string, w: number, h: number, regions: number[], rows: Clue[], cols: Clue[]}} Puzzle
 * @typedef {number[]} Answer
 */

/**
 * Name the first rule that an answer breaks.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function check({ w, h, regions, rows, cols }, answer) {
  const grid = gridOf(w, h);
  if (answer.length !== grid.size || answer.some((wet) => wet !== 0 && wet !== 1)) return "shape";

  /** @param {number[]} tank */
  function isLevel(tank) {
    const surface = grid.y(tank.find((cell) => answer[cell]) ?? grid.size);
    return tank.every((cell) => answer[cell] || grid.y(cell) < surface);
  }

  /**
   * @param {Clue[]} clues
   * @param {number[][]} lines
   */
  function areMet(clues, lines) {
    const totals = lines.map((line) => line.filter((cell) => answer[cell]).length);
    return clues.every((clue, line) => clue === null || clue === totals[line]);
  }

  if (!cellsByRegion(regions).every(isLevel)) return "water-level";
  if (!areMet(rows, grid.rows)) return "row-total";
  return areMet(cols, grid.columns) ? null : "column-total";
}

/**
 * The rows' clues and then the columns', in the order of a layout's lines.
 * @param {Puzzle} puzzle
 */
export function cluesOf({ rows, cols }) {
  return [...rows, ...cols];
}
