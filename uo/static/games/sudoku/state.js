/**
 * Pencil marks in the board's state. A cell's entry holds two sets of digits: in its low nine bits
 * those *noted* by hand, and in the next nine those *struck*, which the player has ruled out.
 */

import { cellPart } from "../../kit/board/parts.js";
import { answerOf, marksIndex } from "../../kit/digits/state.js";
import { layoutOf } from "./layout.js";
import { fitting } from "./position.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

export { answerOf, blank, progress, stateOf } from "../../kit/digits/state.js";

const BITS = 9;

/** @type {(entry: number) => number} */
const notedIn = (entry) => entry & ((1 << BITS) - 1);
/** @type {(entry: number) => number} */
const struckIn = (entry) => entry >> BITS;

/** One state's pencil marks. Each method gives a cell's, as marks. */
export class Pencil {
  /**
   * @param {Puzzle} puzzle
   * @param {State} state
   */
  constructor(puzzle, state) {
    this.puzzle = puzzle;
    this.state = state;
    /** The digits that none of a cell's houses has yet. */
    this.fitting = fitting(layoutOf(puzzle.w), answerOf(puzzle, state));
  }

  /**
   * A note is hidden while a digit rules it out, so it comes back if that digit is erased.
   * @param {number} cell
   */
  noted(cell) {
    return notedIn(this.state[marksIndex(this.puzzle, cell)]) & this.fitting[cell];
  }

  /** @param {number} cell */
  struck(cell) {
    return struckIn(this.state[marksIndex(this.puzzle, cell)]);
  }

  /** @param {number} cell */
  possible(cell) {
    return this.fitting[cell] & ~this.struck(cell);
  }

  /**
   * @param {number} cell
   * @param {boolean} isKeptUp Whether the board fills in the marks, and not the player.
   */
  shown(cell, isKeptUp) {
    return isKeptUp ? this.possible(cell) : this.noted(cell);
  }

  /**
   * @param {number} cell
   * @param {number} noted
   * @param {number} struck
   * @returns {Change}
   */
  change(cell, noted, struck) {
    return [marksIndex(this.puzzle, cell), noted | (struck << BITS)];
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function cellAt({ givens }, index) {
  return index % givens.length;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function partOf(puzzle, index) {
  return cellPart(cellAt(puzzle, index));
}

/**
 * A hint's change to a cell's marks is made, however the player came to be rid of those digits.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Change} change
 */
export function implies(puzzle, state, [index, entry]) {
  const cell = cellAt(puzzle, index);
  if (index === cell) return false;
  const pencil = new Pencil(puzzle, state);
  const isStruck = (pencil.possible(cell) & struckIn(entry)) === 0;
  return isStruck || pencil.noted(cell) === (notedIn(entry) & pencil.fitting[cell]);
}
