/** How the numbers stand against the player's marks. */

import { read } from "./position.js";
import { runsOf } from "./rules.js";
import { FILLED } from "./state.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Line } from "./rules.js" */

/**
 * `3 1 2`, as it stands beside the grid.
 * @param {Line} line
 */
export function clueText({ runs }) {
  return runs.join(" ") || "0";
}

/**
 * Whether the line's filled cells are just what its numbers ask for.
 * @param {Line} line
 * @param {State} state
 */
export function isMet({ runs, cells }, state) {
  return runsOf(cells.map((cell) => Number(state[cell] === FILLED))).join() === runs.join();
}

/**
 * The cells that a run can start at, as places along its line.
 * @param {number} starts A mask.
 */
export function startRange(starts) {
  const bits = starts.toString(2);
  return { first: bits.length - 1 - bits.lastIndexOf("1"), last: bits.length - 1 };
}

/**
 * For each number, whether its run is drawn in full and can be no other's.
 * @param {Line} line
 * @param {State} state
 */
export function runsDone(line, state) {
  const starts = read(line, state)?.starts;
  return line.runs.map((run, which) => {
    if (!starts) return false;
    const { first, last } = startRange(starts[which]);
    const cells = line.cells.slice(first, first + run);
    return first === last && cells.every((cell) => state[cell] === FILLED);
  });
}
