/** Names for the parts of the board that can light up. */

/** @import { Line } from "./rules.js" */

/** @param {Line} line */
export function linePart({ index }) {
  return `line:${index}`;
}

/**
 * @param {Line} line
 * @param {number} which The run's place among the line's numbers.
 */
export function runPart({ index }, which) {
  return `run:${index}:${which}`;
}
