/** Typing numbers as clues, on a keypad or a keyboard. */

import { spotTowards } from "../board/path.js";
import { frames } from "../digits/drawing.js";
import { isEraser, typedDigit } from "../digits/gestures.js";
import { keypadKey, keypadOf } from "../digits/keypad.js";
import { DIGITS } from "../digits/marks.js";
import { svg, update } from "../lib/dom.js";
import { capitalised, counted, placeOf } from "../lib/words.js";

/** @import { GridBoard } from "../board/grid-board.js" */
/** @import { Change, Host } from "../game.js" */
/** @import { Pen } from "./editor.js" */

const TEN = 10;
/** A digit typed this soon after another goes on the end of it. Later, it is a correction. */
const NEXT_DIGIT_MILLISECONDS = 800;

/** A clue of 0 is no number, so where numbers begin at 0 each is kept as one more. */
export class NumberEntry {
  /** @type {number[]} Indexes into the clues. */
  selected = [];
  #typed = { number: 0, until: 0 };

  /**
   * @param {Host} host
   * @param {{least: 0 | 1, most: (index: number) => number, unselected: string}} rules
   *   `unselected` is said when a key is pressed with nowhere to write.
   */
  constructor(host, rules) {
    this.host = host;
    this.rules = rules;
    this.shift = 1 - rules.least;
  }

  /** @param {number[]} indexes */
  select(indexes) {
    if (`${indexes}` !== `${this.selected}`) this.#typed.until = 0;
    this.selected = indexes;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {Change[] | undefined}
   */
  key(event) {
    if (isEraser(event)) return this.#erase();
    const typed = typedDigit(event);
    if (!typed) return undefined;
    return event.repeat ? [] : this.#type(typed.digit);
  }

  /** @param {number} most The largest number that any clue may be. */
  keypad(most) {
    /** @type {(name: string | number, move: () => Change[], kind?: string) => HTMLElement} */
    const key = (name, move, kind) => {
      const { host, rules } = this;
      const press = () =>
        this.selected.length > 0 ? host.play(move()) : host.say(rules.unselected);
      return keypadKey(name, press, kind);
    };
    const digits = DIGITS.filter((digit) => digit <= most);
    if (most >= TEN || this.rules.least === 0) digits.push(0);
    return keypadOf([
      ...digits.map((digit) => key(digit, () => this.#type(digit))),
      ...(most >= TEN ? [key("+1", () => this.#raise(), "large")] : []),
      key("Erase", () => this.#erase(), "erase"),
    ]);
  }

  /** @param {number} digit */
  #type(digit) {
    const now = performance.now();
    const longer = this.#typed.number * TEN + digit;
    const number = now < this.#typed.until && this.#fits(longer) ? longer : digit;
    this.#typed = { number, until: now + NEXT_DIGIT_MILLISECONDS };
    return number < this.rules.least ? this.#erase() : this.#write(number);
  }

  #raise() {
    this.#typed.until = 0;
    return this.#write(this.host.state()[this.selected[0]] + 1 - this.shift);
  }

  /** @returns {Change[]} */
  #erase() {
    this.#typed.until = 0;
    return this.selected.map((index) => [index, 0]);
  }

  /**
   * @param {number} number
   * @returns {Change[]}
   */
  #write(number) {
    if (this.#fits(number)) return this.selected.map((index) => [index, number + this.shift]);
    this.host.say(`The largest number that fits here is ${this.rules.most(this.selected[0])}.`);
    return [];
  }

  /** @param {number} number */
  #fits(number) {
    return this.selected.every((index) => number <= this.rules.most(index));
  }
}

/**
 * For a board whose clues are a number, or none, in each cell.
 * @param {GridBoard} board
 * @param {Host} host
 * @param {number} most
 * @returns {Pen & Required<Pick<Pen, "overlay" | "draw">>}
 */
export function numberPen(board, host, most) {
  const unselected = "Select a cell first.";
  const entry = new NumberEntry(host, { least: 1, most: () => most, unselected });
  const overlay = svg("path", { class: "chosen" });
  const place = (/** @type {number} */ cell) => capitalised(placeOf(cell, board.grid.width));
  return {
    spots: board.spots,
    panel: entry.keypad(most),
    overlay,
    draw({ stroke }) {
      update(overlay, {
        d: frames(board, stroke ? board.cellsAlong(stroke.path) : entry.selected),
      });
    },
    gesture({ path, done }) {
      if (done) entry.select(board.cellsAlong(path));
      return [];
    },
    step(spot, direction) {
      const next = spotTowards(board.spots, spot, direction);
      entry.select([next]);
      host.redraw();
      return next;
    },
    key(event, spot) {
      if (entry.selected.length === 0) entry.select([spot]);
      return entry.key(event);
    },
    describe: (cell, clues) => `${place(cell)}: ${clues[cell] || "empty"}.`,
    narrate(changes) {
      const [[cell, number]] = changes;
      const subject =
        changes.length > 1 ? `${counted(changes.length, "cell")} are` : `${place(cell)} is`;
      return `${subject} now ${number || "empty"}.`;
    },
  };
}
