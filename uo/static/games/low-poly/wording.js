/** Saying where things are, on a board that has no rows or columns. */

/** @import { Puzzle } from "./layout.js" */

const NINTHS = [
  ["at the top left", "at the top", "at the top right"],
  ["on the left", "in the middle", "on the right"],
  ["at the bottom left", "at the bottom", "at the bottom right"],
];

/**
 * `at the top left`: roughly where some dots are.
 * @param {Puzzle} puzzle
 * @param {number[]} dots
 */
export function whereabouts({ w, h, points }, dots) {
  /** @type {(axis: 0 | 1, length: number) => number} */
  const third = (axis, length) => {
    const middle = dots.reduce((sum, dot) => sum + points[dot][axis], 0) / dots.length;
    return Math.min(2, Math.floor((3 * middle) / length));
  };
  return NINTHS[third(1, h)][third(0, w)];
}

/**
 * `upper` or `left`: what tells a dot from one nearby.
 * @param {Puzzle} puzzle
 * @param {number} dot
 * @param {number} other
 */
export function sideOf({ points }, dot, other) {
  const [across, down] = [points[dot][0] - points[other][0], points[dot][1] - points[other][1]];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "upper" : "lower";
}
