/** The puzzle being made, with its undo history. The browser keeps one for each game. */

import { range } from "../engines/grid.js";
import * as storage from "../lib/storage.js";
import { History } from "../play/history.js";

/** @import { Change, State } from "../game.js" */
/** @import { Editor, Layer, Size } from "./editor.js" */

export const LARGEST_SIDE = 40;

const FORMAT = 1;
/** The history's state begins with the width and the height, so that resizing can be undone. */
const FIRST_CLUE = 2;
const CHANGES_KEPT = 10_000;

/** @param {Editor} editor */
export function sidesOf(editor) {
  return editor.sides ?? range(LARGEST_SIDE).map((index) => index + 1);
}

/**
 * Carry clues over to other layers, from the top left. Those that no longer fit are dropped.
 * @param {State} clues
 * @param {Layer[]} from
 * @param {Layer[]} to
 */
export function carriedOver(clues, from, to) {
  let start = 0;
  return to.flatMap(({ w, h, most }, layer) => {
    const old = from[layer];
    const values = clues.slice(start, start + old.w * old.h);
    start += old.w * old.h;
    return range(w * h).map((place) => {
      const value = place % w < old.w ? values[Math.floor(place / w) * old.w + (place % w)] : 0;
      return Number.isInteger(value) && value > 0 && value <= most ? value : 0;
    });
  });
}

/**
 * The latest moves, as many as are worth their room in storage.
 * @param {Change[][]} moves
 */
function latest(moves) {
  let [first, changes] = [moves.length, 0];
  while (first > 0 && changes < CHANGES_KEPT) changes += moves[--first].length;
  return moves.slice(first);
}

export class Draft {
  /** @type {Size} */
  size = { w: 0, h: 0 };
  /** @type {State} A new list after each change. */
  clues = [];
  /** False if the browser would not store it, so that it will be lost with the page. */
  isKept = true;

  #history;
  #key;

  /**
   * @param {string} slug
   * @param {Editor} editor
   */
  constructor(slug, editor) {
    this.editor = editor;
    this.#key = `uo:draft:${slug}`;
    this.#history = new History([editor.usualSide, editor.usualSide], () => 0);
    const { state, undos } = storage.read(this.#key, (kept) => this.#isSound(kept)) ?? {};
    if (state) Object.assign(this.#history.played, { state, undos });
    this.#read();
  }

  get canUndo() {
    return this.#history.played.undos.length > 0;
  }

  get canRedo() {
    return this.#history.played.redos.length > 0;
  }

  /**
   * Return the changes that were really made.
   * @param {Change[]} changes
   * @returns {Change[]}
   */
  play(changes) {
    const made = this.#history.play(changes.map(([index, value]) => [index + FIRST_CLUE, value]));
    return this.#keep(made).map(([index, value]) => [index - FIRST_CLUE, value]);
  }

  /**
   * Begin from other clues, in one move that can be undone.
   * @param {Size} size
   * @param {State} clues
   */
  replace({ w, h }, clues) {
    this.#keep(this.#history.goTo([w, h, ...clues]));
  }

  /** @param {Size} size */
  resize(size) {
    const { layers } = this.editor;
    this.replace(size, carriedOver(this.clues, layers(this.size), layers(size)));
  }

  undo() {
    this.#keep(this.#history.undo());
  }

  redo() {
    this.#keep(this.#history.redo());
  }

  /** @param {Change[]} made */
  #keep(made) {
    if (made.length === 0) return made;
    this.#read();
    const { state, undos } = this.#history.played;
    this.isKept = storage.write(this.#key, { format: FORMAT, state, undos: latest(undos) });
    return made;
  }

  #read() {
    const [w, h, ...clues] = this.#history.played.state;
    if (w !== this.size.w || h !== this.size.h) this.size = { w, h };
    const layers = this.editor.layers(this.size);
    this.clues = carriedOver(clues, layers, layers);
    // The history leaves gaps in a state that grows, and keeps a timed log that a draft never reads.
    Object.assign(this.#history.played, { state: [w, h, ...this.clues], log: [] });
  }

  /** @param {{format: number, state: State, undos: Change[][]}} kept */
  #isSound({ format, state, undos }) {
    const sides = sidesOf(this.editor);
    const fits = (/** @type {Change} */ [index, value]) =>
      Number.isInteger(index) && (index >= FIRST_CLUE || sides.includes(value));
    return (
      format === FORMAT &&
      state.length >= FIRST_CLUE &&
      [...state.entries(), ...undos.flat()].every(fits)
    );
  }
}
