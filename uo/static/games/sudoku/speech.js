/** What a screen reader hears of a cell and of a move. */

import { digitsIn } from "../../kit/digits/marks.js";
import { capitalised, counted, listed, placeOf } from "../../kit/lib/words.js";
import { ROLES } from "./parts.js";
import { cellAt, Pencil } from "./state.js";

/** @import { Change, Options, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */
/** @import { Sketch } from "./sketch.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Options} options
 * @param {Sketch} sketch
 */
export function speech(puzzle, options, sketch) {
  /** @param {number} cell */
  function hinted(cell) {
    const shown = sketch.inCell(cell);
    const phrases = ROLES.flatMap((role) => {
      const digits = shown.filter(([, own]) => own === role).map(([digit]) => digit);
      return digits.length > 0 ? `${listed(digits)} ${role === "plain" ? "possible" : role}` : [];
    });
    return phrases.length > 0 ? ` In the hint: ${phrases.join("; ")}.` : "";
  }

  /**
   * @param {number} cell
   * @param {State} state
   */
  function describe(cell, state) {
    const place = capitalised(placeOf(cell, puzzle.w));
    if (state[cell]) return `${place}: ${puzzle.givens[cell] ? "given " : ""}${state[cell]}.`;
    const notes = digitsIn(new Pencil(puzzle, state).shown(cell, options.keepNotes));
    return `${place}: empty${notes.length > 0 ? `, notes ${listed(notes)}` : ""}.${hinted(cell)}`;
  }

  /**
   * @param {Change[]} changes
   * @param {State} state
   */
  function narrate(changes, state) {
    const cells = [...new Set(changes.map(([index]) => cellAt(puzzle, index)))];
    const last = describe(cells[cells.length - 1], state);
    return cells.length === 1 ? last : `${counted(cells.length, "cell")} changed. ${last}`;
  }

  return { describe, narrate };
}
