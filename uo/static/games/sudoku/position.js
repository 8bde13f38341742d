/** What is known of an answer: the digits placed, and the candidates left in the other cells. */

import { digitsIn, markFor } from "../../kit/digits/marks.js";

/** @import { Layout } from "./layout.js" */

/**
 * A cell and a digit that it may hold, as one number: 407 is a 7 in cell 40.
 * @typedef {number} Candidate
 */

/**
 * One use of a technique.
 * @typedef {object} Finding
 * @property {Candidate[]} found What it places, if it is a single, or else what it removes.
 * @property {Candidate[]} pattern What it rests on. In a chain or a wing, they are in order.
 * @property {number[]} houses Where the pattern lies.
 * @property {number[]} [covers] The houses that cross those, and lose candidates.
 * @property {Candidate[]} [opposite] What is wrong if the pattern is right: a second colour.
 */

/** @type {(cell: number, digit: number) => Candidate} */
export const candidateAt = (cell, digit) => cell * 10 + digit;
/** @type {(candidate: Candidate) => number} */
export const cellOf = (candidate) => Math.floor(candidate / 10);
/** @type {(candidate: Candidate) => number} */
export const digitOf = (candidate) => candidate % 10;

/**
 * For each cell, as marks, the digits that none of its houses has. A filled cell has none.
 * @param {Layout} layout
 * @param {number[]} digits
 */
export function fitting({ cells, houses, rowOf, columnOf, boxOf, everyMark }, digits) {
  const lacking = houses.map(() => everyMark);
  for (const cell of cells) {
    if (!digits[cell]) continue;
    const others = ~markFor(digits[cell]);
    lacking[rowOf[cell]] &= others;
    lacking[columnOf[cell]] &= others;
    lacking[boxOf[cell]] &= others;
  }
  return cells.map((cell) =>
    digits[cell] ? 0 : lacking[rowOf[cell]] & lacking[columnOf[cell]] & lacking[boxOf[cell]],
  );
}

export class Position {
  /**
   * @param {Layout} layout
   * @param {number[]} digits
   */
  constructor(layout, digits) {
    this.layout = layout;
    this.digits = [...digits];
    /** Each cell's, as marks. */
    this.candidates = fitting(layout, digits);
  }

  isDecided() {
    return !this.digits.includes(0);
  }

  /** @param {Candidate} candidate */
  has(candidate) {
    return (this.candidates[cellOf(candidate)] & markFor(digitOf(candidate))) !== 0;
  }

  /** @param {Candidate} candidate */
  place(candidate) {
    const [cell, digit] = [cellOf(candidate), digitOf(candidate)];
    this.digits[cell] = digit;
    this.candidates[cell] = 0;
    for (const peer of this.layout.peers[cell]) this.candidates[peer] &= ~markFor(digit);
  }

  /** @param {Candidate} candidate */
  remove(candidate) {
    this.candidates[cellOf(candidate)] &= ~markFor(digitOf(candidate));
  }

  /**
   * The digits that a cell may hold.
   * @param {number} cell
   */
  options(cell) {
    return digitsIn(this.candidates[cell]);
  }

  /**
   * The cells of a house where a digit may go.
   * @param {number} house
   * @param {number} digit
   */
  places(house, digit) {
    return this.layout.houses[house].filter((cell) => this.candidates[cell] & markFor(digit));
  }

  /**
   * List the candidates that these cells have among these digits.
   * @param {number[]} cells
   * @param {number[]} digits
   */
  among(cells, digits = this.layout.digits) {
    const found = [];
    for (const cell of cells) {
      for (const digit of digits) {
        if (this.candidates[cell] & markFor(digit)) found.push(candidateAt(cell, digit));
      }
    }
    return found;
  }
}
