/**
 * Symmetry. If the numbers are their own mirror image, then the mirror image of an answer is an
 * answer too, so a puzzle with one answer has a symmetric picture.
 */

import { forced, read } from "./position.js";
import { BLANK, CROSSED, FILLED } from "./state.js";

/** @import { Change } from "../../kit/game.js" */
/** @import { Position } from "./position.js" */
/** @import { Line } from "./rules.js" */

const MOST_BRANCHES = 10_000;

/**
 * The lines that must read the same from both ends: the rows, the columns, all or none.
 * @param {Position} position
 */
export function mirroredLines(position) {
  const { lines } = position;
  const mirrored = [true, false].flatMap((rows) => {
    const along = lines.filter(({ isRow }) => isRow === rows);
    const across = lines.filter(({ isRow }) => isRow !== rows).map(({ runs }) => `${runs}`);
    return isPalindrome(across) && along.every(({ runs }) => isPalindrome(runs)) ? along : [];
  });
  return mirrored.length > 0 && hasOneAnswer(position) ? mirrored : [];
}

/** @param {unknown[]} items */
function isPalindrome(items) {
  return items.every((item, place) => item === items[items.length - 1 - place]);
}

/**
 * A person takes it on trust that a puzzle has one answer. Here a capped search makes sure, and
 * nothing else that it finds is used.
 * @param {Position} position
 */
function hasOneAnswer(position) {
  const waiting = [position.copy()];
  let answers = 0;
  for (let branches = 0; branches < MOST_BRANCHES && answers < 2; branches++) {
    const branch = waiting.pop();
    if (!branch) return answers === 1;
    if (branch.sweep() === null) continue;
    const cell = branch.state.indexOf(BLANK);
    if (cell < 0) {
      answers++;
      continue;
    }
    const other = branch.copy();
    branch.mark([cell, FILLED]);
    other.mark([cell, CROSSED]);
    waiting.push(other, branch);
  }
  return false;
}

/**
 * A mirrored line has its middle run, or a gap, at its centre, and half of the other runs on each
 * side.
 * @param {Position} position
 * @param {Line} line
 * @returns {Change[]}
 */
export function bySymmetry({ state }, line) {
  const { runs, cells } = line;
  const half = runs.length >> 1;
  const middleRun = runs.length % 2 ? runs[half] : 0;
  // The centre reaches from the cross at `side` to its mirror image.
  const side = Math.ceil((cells.length - middleRun) / 2) - 1;
  const centre = cells.flatMap((cell, place) => {
    const depth = Math.min(place, cells.length - 1 - place);
    if (depth < side || state[cell] !== BLANK) return [];
    return [/** @type {Change} */ ([cell, depth > side ? FILLED : CROSSED])];
  });
  const halves = [cells, cells.toReversed()].flatMap((fromEnd) => {
    const part = { ...line, runs: runs.slice(0, half), cells: fromEnd.slice(0, Math.max(side, 0)) };
    const reading = read(part, state);
    return reading ? forced(part, reading, state) : [];
  });
  return [...centre, ...halves];
}
