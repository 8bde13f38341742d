/** Chess Puzzles, as the play kit sees them. */

import { html } from "../../kit/lib/dom.js";
import { Board } from "./board.js";
import { endlessCode, findCode, noteMet } from "./endless.js";
import { deduction } from "./hints.js";
import { lesson } from "./lesson.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";
import { caption, task } from "./wording.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Game<Puzzle, Answer>} */
export default {
  blank,
  answerOf,
  stateOf,
  check,
  // A wrong move is taken back at once, so the board never holds one.
  problems: () => [],
  mistake: () => null,
  deduction,
  mount(puzzle, table) {
    if (puzzle.id) noteMet(puzzle.id);
    return new Board(puzzle, table);
  },
  lesson,
  caption,
  onPaper: (puzzle) => html("strong", {}, task(puzzle)),
  endlessCode,
  findCode,
};
