/** Line logic: read every row, then every column, until a sweep adds nothing. */

import { readLine } from "./line.js";
import { linesOf } from "./rules.js";
import { answerOf, BLANK, blank, CROSSED, FILLED } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Reading } from "./line.js" */
/** @import { Line, Puzzle } from "./rules.js" */

const EASY_EFFORT = 10;
const MEDIUM_EFFORT = 15;

/**
 * @param {Line} line
 * @param {State} state
 */
export function read({ runs, cells }, state) {
  const marks = [0, 0, 0];
  for (const [place, cell] of cells.entries()) marks[state[cell]] |= 1 << place;
  return readLine(runs, cells.length, marks[FILLED], marks[CROSSED]);
}

/**
 * The marks that a reading adds to its line.
 * @param {Line} line
 * @param {Reading} reading
 * @param {State} state
 * @returns {Change[]}
 */
export function forced({ cells }, { filled, crossed }, state) {
  return cells.flatMap((cell, place) => {
    if (state[cell] !== BLANK || !(((filled | crossed) >> place) & 1)) return [];
    return [[cell, (filled >> place) & 1 ? FILLED : CROSSED]];
  });
}

/**
 * Go as far as line logic goes. Return null on a contradiction.
 * @param {Puzzle} puzzle
 */
function sweep(puzzle) {
  const lines = linesOf(puzzle);
  const state = blank(puzzle);
  for (let sweeps = 0; ; sweeps++) {
    let progress = false;
    for (const line of lines) {
      const reading = read(line, state);
      if (!reading) return null;
      for (const [cell, value] of forced(line, reading, state)) {
        state[cell] = value;
        progress = true;
      }
    }
    if (!progress) return { state, sweeps };
  }
}

/**
 * Longer lines make a puzzle harder, and so does going over them more often.
 * @param {Puzzle} puzzle
 * @param {number} sweeps
 */
function tierOf({ w, h }, sweeps) {
  const effort = Math.max(w, h, sweeps);
  if (effort <= EASY_EFFORT) return "easy";
  return effort <= MEDIUM_EFFORT ? "medium" : "hard";
}

/** @param {Puzzle} puzzle */
export function solve(puzzle) {
  const swept = sweep(puzzle);
  if (!swept || swept.state.includes(BLANK)) return { tier: null, answer: null };
  return { tier: tierOf(puzzle, swept.sweeps), answer: answerOf(puzzle, swept.state) };
}
