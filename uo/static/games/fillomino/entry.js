/** The selection, and the keys that write in it, whether on the keypad or a keyboard. */

import { erasing, isEraser, typedDigit, writing } from "../../kit/digits/gestures.js";
import { noting } from "./gestures.js";

/** @import { Change, Host } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

const TEN = 10;
const LARGEST_TEEN = 19;
// A digit typed this soon after another joins it, unless the number would be too large to be likely.
const SECOND_DIGIT_MILLISECONDS = 600;

export class Entry {
  /** @type {number[]} */
  selected = [];
  /** The number just typed, which another digit may yet join. */
  #typed = { number: 0, until: 0 };

  /**
   * @param {Puzzle} puzzle
   * @param {Host} host
   */
  constructor(puzzle, host) {
    this.puzzle = puzzle;
    this.host = host;
    /** A puzzle whose numbers go past the teens may hide a patch of any size. */
    this.goesHigh = puzzle.givens.some((given) => given > LARGEST_TEEN);
    this.largestTyped = Math.min(puzzle.givens.length, this.goesHigh ? Infinity : LARGEST_TEEN);
  }

  /** @param {number[]} cells */
  select(cells) {
    this.selected = cells;
    this.#typed.until = 0;
  }

  /** @param {number} digit */
  digit(digit, asNote = this.host.alternate()) {
    return (asNote ? noting : writing)(this.puzzle, this.host.state(), this.selected, digit);
  }

  /** Write 10, and one more at each further press. */
  large() {
    const { puzzle, selected } = this;
    const state = this.host.state();
    const number = Math.max(TEN, ...selected.map((cell) => state[cell] + 1));
    return number > puzzle.givens.length ? [] : writing(puzzle, state, selected, number);
  }

  erase() {
    this.#typed.until = 0;
    return erasing(this.puzzle, this.host.state(), this.selected);
  }

  /**
   * The move that a key stands for, if it is one of ours.
   * @param {KeyboardEvent} event
   * @returns {Change[] | undefined}
   */
  key(event) {
    if (isEraser(event)) return this.erase();
    const typed = typedDigit(event);
    if (!typed) return undefined;
    if (typed.isShifted) return this.digit(typed.digit, !this.host.alternate());
    return event.repeat ? [] : this.type(typed.digit, event.timeStamp);
  }

  /**
   * Write a digit, or add it to the number just typed.
   * @param {number} digit
   * @param {number} at
   */
  type(digit, at) {
    const { puzzle, host } = this;
    const joined = TEN * this.#typed.number + digit;
    const joins = at < this.#typed.until && joined <= this.largestTyped;
    const number = joins ? joined : digit;
    const mayGrow = number > 0 && !host.alternate();
    this.#typed = { number, until: mayGrow ? at + SECOND_DIGIT_MILLISECONDS : 0 };
    if (joins) return writing(puzzle, host.state(), this.selected, joined);
    return digit === 0 ? this.erase() : this.digit(digit);
  }
}
