/**
 * The bridges that an author draws, which set the islands' numbers and are no part of the puzzle.
 *
 * The clues are each cell's number, then the bridges that run right from it, then those that run
 * down. Each is kept with its length, so that it lapses when an island at its end is erased.
 */

import { clamp } from "../../kit/board/path.js";
import { DOUBLE, networkOf } from "./network.js";

/** @import { Layer, Size } from "../../kit/editor/editor.js" */
/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Change, Point, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./network.js" */

/** @typedef {number[]} Span The cells at its two ends, in reading order. */

const COUNTS = DOUBLE + 1;

/**
 * @param {Size} size
 * @returns {Layer}
 */
export function bridgeLayer({ w, h }) {
  return { w, h, most: COUNTS * Math.max(w, h) };
}

/**
 * @param {Size} size
 * @param {State} clues
 * @returns {Puzzle}
 */
export function puzzleOf({ w, h }, clues) {
  const islands = clues
    .slice(0, w * h)
    .flatMap((number, cell) => (number ? [[cell % w, Math.floor(cell / w), number]] : []));
  return { game: "hashi", w, h, islands };
}

/**
 * The span that a drag means, held to a row or a column. Null if it has not left its cell.
 * @param {Grid} grid
 * @param {Point[]} path
 * @returns {Span | null}
 */
export function spanOf(grid, path) {
  const [from, to] = [path[0], path[path.length - 1]];
  const isAcross = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  const start = grid.cellAt(from);
  const end = grid.cellAt(
    isAcross
      ? { x: clamp(to.x, 0, grid.width - 1), y: from.y }
      : { x: from.x, y: clamp(to.y, 0, grid.height - 1) },
  );
  if (start === null || end === null || start === end) return null;
  return [Math.min(start, end), Math.max(start, end)];
}

/**
 * Where the clues keep a span's bridges, and the cells that it passes over.
 * @param {Size} size
 * @param {Span} span
 */
function courseOf({ w, h }, [first, last]) {
  const isAcross = last - first < w;
  const step = isAcross ? 1 : w;
  const between = [];
  for (let cell = first + step; cell < last; cell += step) between.push(cell);
  return { index: (isAcross ? 1 : 2) * w * h + first, between };
}

/**
 * @param {Size} size
 * @param {State} clues
 * @param {Span} span
 */
function countAlong(size, clues, span) {
  const { index, between } = courseOf(size, span);
  const stands =
    Math.floor(clues[index] / COUNTS) === between.length && span.every((end) => clues[end]);
  return stands ? clues[index] % COUNTS : 0;
}

/**
 * The span of each gap.
 * @param {Size} size
 * @param {State} clues
 */
function spansIn(size, clues) {
  const puzzle = puzzleOf(size, clues);
  const cells = puzzle.islands.map(([x, y]) => y * size.w + x);
  return networkOf(puzzle).gaps.map((ends) => ends.map((island) => cells[island]));
}

/**
 * The bridges in each gap, as the board shows them.
 * @param {Size} size
 * @param {State} clues
 */
export function bridgesIn(size, clues) {
  return spansIn(size, clues).map((span) => countAlong(size, clues, span));
}

/**
 * Take a span to one bridge, two, then none, and the numbers at its ends along with it.
 * @param {Size} size
 * @param {State} clues
 * @param {Span} span
 * @param {number} largest An island's largest number.
 * @returns {Change[] | string} The move, or why there is none.
 */
export function building(size, clues, span, largest) {
  const { index, between } = courseOf(size, span);
  if (between.some((cell) => clues[cell])) return "An island is in the way.";
  const bridged = spansIn(size, clues)
    .filter((other) => `${other}` !== `${span}` && countAlong(size, clues, other) > 0)
    .flatMap((other) => courseOf(size, other).between);
  if ([...span, ...between].some((cell) => bridged.includes(cell))) {
    return "Another bridge is in the way.";
  }
  const before = countAlong(size, clues, span);
  const count = (before + 1) % COUNTS;
  /** @type {Change[]} */
  const ends = span.map((end) => [end, clamp(clues[end] + count - before, 0, largest)]);
  return [...ends, [index, count && between.length * COUNTS + count]];
}
