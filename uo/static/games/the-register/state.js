/**
 * The board's state: the grid's marks, a flag for each statement ticked off, and the accusation.
 *
 * The grid is six square blocks, each row by row. The first three set the guests against rooms,
 * hours and things, and only their ticks count. The accusation is 0, or a guest counted from 1.
 */

import { range } from "../../kit/engines/grid.js";
import { Position } from "./position.js";
import { rowsOf } from "./rules.js";
import { GUEST, HOUR, KINDS, ROOM, rowWith, THING } from "./statements.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

export const BLANK = 0;
export const TICK = 1;
export const CROSS = 2;
export const MARK_NAMES = ["blank", "tick", "cross"];
export const UNKNOWN = -1;

/** The kind down the side of each block, and the kind across its top. */
export const BLOCKS = [
  [GUEST, ROOM],
  [GUEST, HOUR],
  [GUEST, THING],
  [THING, ROOM],
  [THING, HOUR],
  [HOUR, ROOM],
];
const GUEST_BLOCKS = 3;

/** Where things stand in a case's state. */
export class Layout {
  /** @type {number[][]} */
  #meetings;

  /** @param {Puzzle} puzzle */
  constructor({ guests, statements }) {
    const size = guests.length;
    this.size = size;
    this.statements = statements;
    /** For each box, the item of its row and the item of its column. */
    this.pairs = BLOCKS.flatMap(([down, across]) =>
      this.itemsOf(down).flatMap((row) => this.itemsOf(across).map((column) => [row, column])),
    );
    this.#meetings = range(KINDS.length * size).map(() => []);
    for (const [box, [row, column]] of this.pairs.entries()) {
      this.#meetings[row][column] = box;
      this.#meetings[column][row] = box;
    }
    this.boxes = range(this.pairs.length);
    this.firstStatement = this.pairs.length;
    this.accusation = this.firstStatement + statements.length;
  }

  /** @param {number} item */
  kindOf(item) {
    return Math.floor(item / this.size);
  }

  /** @param {number} kind */
  itemsOf(kind) {
    return range(this.size).map((value) => kind * this.size + value);
  }

  /**
   * The box where two items of different kinds meet.
   * @param {number} item
   * @param {number} other
   */
  box(item, other) {
    return this.#meetings[item][other];
  }

  /**
   * The boxes where an item meets those of another kind.
   * @param {number} item
   * @param {number} kind
   */
  line(item, kind) {
    return this.itemsOf(kind).map((other) => this.box(item, other));
  }

  /**
   * What the player's marks say, and no more. A tick stands for the crosses in line with it.
   * @param {State} state
   */
  position(state) {
    const position = new Position(this.size, this.statements);
    for (const [box, [row, column]] of this.pairs.entries()) {
      if (state[box] === CROSS) position.ruleOut(row, 1 << column);
      if (state[box] !== TICK) continue;
      position.ruleOut(row, position.rivals(column));
      position.ruleOut(column, position.rivals(row));
    }
    return position;
  }
}

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function blank(puzzle) {
  return Array(new Layout(puzzle).accusation + 1).fill(BLANK);
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Answer}
 */
export function answerOf({ guests: { length: size } }, state) {
  const ticked = range(GUEST_BLOCKS * size).map((line) => {
    const ticks = range(size).filter((value) => state[line * size + value] === TICK);
    return ticks.length === 1 ? ticks[0] : UNKNOWN;
  });
  return [...ticked, state[state.length - 1] - 1];
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {State}
 */
export function stateOf(puzzle, answer) {
  const { size, pairs } = new Layout(puzzle);
  const rows = rowsOf(size, answer);
  const marks = pairs.map(([row, column]) => (rowWith(rows, row).includes(column) ? TICK : CROSS));
  return [...marks, ...puzzle.statements.map(() => BLANK), answer[answer.length - 1] + 1];
}
