/** The selection and the digit in hand, and what taps and keys do with them. */

import { erasing, isEraser, typedDigit, writing } from "../../kit/digits/gestures.js";
import { markFor } from "../../kit/digits/marks.js";
import { Pencil } from "./state.js";
import { aDigit } from "./wording.js";

/** @import { Change, Host, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/** Stands for the eraser, where a digit might be. */
export const ERASE = 0;

export class Entry {
  /** @type {number[]} */
  selected = [];
  /** @type {number | null} */
  #picked = null;

  /**
   * @param {Puzzle} puzzle
   * @param {Host} host
   */
  constructor(puzzle, host) {
    this.puzzle = puzzle;
    this.host = host;
  }

  /** The digit that a tap would enter, for a player who picks the digit first. */
  get inHand() {
    return this.host.options.digitFirst ? this.#picked : null;
  }

  /**
   * Act on a key of the keypad.
   * @param {number} digit
   */
  press(digit) {
    const { host } = this;
    if (host.options.digitFirst) {
      this.#picked = digit === this.#picked ? null : digit;
      this.selected = [];
      host.redraw();
    } else {
      host.play(this.#enterInSelection(digit, host.alternate()));
    }
  }

  /**
   * The move that a key of the keyboard stands for, if it is one of ours.
   * @param {KeyboardEvent} event
   * @param {number[]} cells Where it would go.
   * @returns {Change[] | undefined}
   */
  key(event, cells) {
    const typed = isEraser(event) ? { digit: ERASE, isShifted: false } : typedDigit(event);
    if (!typed) return undefined;
    if (event.repeat || typed.digit > this.puzzle.w) return [];
    this.selected = cells;
    return this.#enterInSelection(typed.digit, typed.isShifted !== this.host.alternate());
  }

  /**
   * A digit in several cells at once can only be a note.
   * @param {State} state
   * @param {number[]} cells
   * @param {number} digit
   * @param {boolean} asNote
   */
  entering(state, cells, digit, asNote) {
    if (digit === ERASE) return erasing(this.puzzle, state, cells);
    if (!asNote && cells.length === 1) return writing(this.puzzle, state, cells, digit);
    return noting(new Pencil(this.puzzle, state), cells, digit, this.host.options.keepNotes);
  }

  /**
   * @param {number} digit
   * @param {boolean} asNote
   */
  #enterInSelection(digit, asNote) {
    const { host, puzzle, selected } = this;
    const state = host.state();
    const changes = this.entering(state, selected, digit, asNote);
    if (selected.every((cell) => puzzle.givens[cell])) host.say("Select an empty cell first.");
    else if (changes.length === 0 && selected.some((cell) => !state[cell])) {
      host.say(`That row, column or box has ${aDigit(digit)} already.`);
    }
    return changes;
  }
}

/**
 * Pencil a digit into the cells where it fits, or rub it out if they all show it.
 * @param {Pencil} pencil
 * @param {number[]} cells
 * @param {number} digit
 * @param {boolean} isKeptUp
 */
function noting(pencil, cells, digit, isKeptUp) {
  const mark = markFor(digit);
  const open = cells.filter((cell) => pencil.fitting[cell] & mark);
  const isShown = (/** @type {number} */ cell) => (pencil.shown(cell, isKeptUp) & mark) !== 0;
  // Where the board fills in the marks, what is left for the player is to rub them out.
  const rubsOut = isKeptUp ? open.some(isShown) : open.every(isShown);
  return open.map((cell) => {
    const [noted, struck] = [pencil.noted(cell), pencil.struck(cell)];
    if (!rubsOut) return pencil.change(cell, isKeptUp && !noted ? 0 : noted | mark, struck & ~mark);
    // Only leaving a digit out of a full list says that it cannot go there.
    const isFull = pencil.shown(cell, isKeptUp) === pencil.possible(cell);
    return pencil.change(cell, noted & ~mark, isFull ? struck | mark : struck);
  });
}
