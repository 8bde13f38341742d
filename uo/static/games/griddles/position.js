/** The marks known so far, and line logic: what they force in one row or column. */

import { BROKEN, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { hasPlace, readLine } from "./line.js";
import { BLANK, CROSSED, FILLED } from "./state.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Reading } from "./line.js" */
/** @import { Line } from "./rules.js" */

/** @typedef {{line: Line, changes: Change[] | null}} Forcing Null if the runs no longer fit. */

/** @type {WeakMap<number[], {key: string, reading: Reading | null}>} By a line's runs. */
const lastReadings = new WeakMap();

/**
 * The board reads every line after each move, so one that has not changed is not read again.
 * @param {Line} line
 * @param {State} state
 */
export function read({ runs, cells }, state) {
  const marks = [0, 0, 0];
  for (let place = 0, bit = 1; place < cells.length; place++, bit *= 2) {
    marks[state[cells[place]]] += bit;
  }
  const key = marks.join();
  const last = lastReadings.get(runs);
  if (last?.key === key) return last.reading;
  const reading = readLine(runs, cells.length, marks[FILLED], marks[CROSSED]);
  lastReadings.set(runs, { key, reading });
  return reading;
}

/**
 * The marks that a reading adds to its line.
 * @param {Line} line
 * @param {Reading} reading
 * @param {State} state
 */
export function forced({ cells }, { filled, crossed }, state) {
  /** @type {Change[]} */
  const changes = [];
  cells.forEach((cell, place) => {
    if (state[cell] !== BLANK) return;
    if (hasPlace(filled, place)) changes.push([cell, FILLED]);
    else if (hasPlace(crossed, place)) changes.push([cell, CROSSED]);
  });
  return changes;
}

export class Position {
  /** @type {Change[]} The marks made since this position was set up or copied. */
  added = [];
  /** @type {boolean[]} Whether each line has changed since it was last read. */
  stale;
  /** @type {Map<string, Change[] | null>[]} What-ifs meet the same marks again and again. */
  remembered;

  /**
   * @param {Line[]} lines
   * @param {State} state
   * @param {Position} [original] The position that this is a copy of.
   */
  constructor(lines, state, original) {
    this.lines = lines;
    this.state = state.slice();
    this.width = lines[0].cells.length;
    this.stale = original?.stale.slice() ?? lines.map(() => true);
    this.remembered = original?.remembered ?? lines.map(() => new Map());
  }

  copy() {
    return new Position(this.lines, this.state, this);
  }

  isDecided() {
    return !this.state.includes(BLANK);
  }

  /** @param {Change} change */
  mark(change) {
    const { lines, width } = this;
    const [cell, mark] = change;
    this.added.push(change);
    this.state[cell] = mark;
    this.stale[Math.floor(cell / width)] = true;
    this.stale[lines.length - width + (cell % width)] = true;
  }

  /**
   * Null if the line's runs no longer fit.
   * @param {Line} line
   */
  forcedIn(line) {
    const { state } = this;
    const key = String.fromCharCode(...line.cells.map((cell) => state[cell]));
    let changes = this.remembered[line.index].get(key);
    if (changes === undefined) {
      const reading = read(line, state);
      changes = reading && forced(line, reading, state);
      this.remembered[line.index].set(key, changes);
    }
    return changes;
  }

  /**
   * One turn of line logic: mark what every row forces, or else every column.
   * @param {boolean} rows
   * @param {Forcing[]} [log] Gets each line that forces something, and the one that breaks.
   */
  takeTurn(rows, log) {
    let step = STALLED;
    for (const line of this.lines) {
      if (line.isRow !== rows || !this.stale[line.index]) continue;
      const changes = this.forcedIn(line);
      if (changes?.length !== 0) log?.push({ line, changes });
      if (!changes) return BROKEN;
      for (const change of changes) this.mark(change);
      if (changes.length > 0) step = PROGRESS;
      this.stale[line.index] = false;
    }
    return step;
  }

  /**
   * Take turns until nothing more follows. Count the sweeps over the rows and the columns that
   * added something, or return null on a contradiction.
   */
  sweep() {
    for (let sweeps = 0; ; sweeps++) {
      const step = Math.max(this.takeTurn(true), this.takeTurn(false));
      if (step !== PROGRESS) return step === BROKEN ? null : sweeps;
    }
  }
}
