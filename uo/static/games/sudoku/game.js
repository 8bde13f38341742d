/** Sudoku, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { lesson } from "./lesson.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, blank, implies, partOf, progress, stateOf } from "./state.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Game<Puzzle, Answer>} */
export default {
  blank,
  answerOf,
  stateOf,
  progress,
  partOf,
  implies,
  check,
  problems,
  mistake,
  deduction,
  mount,
  lesson,
  alternate: "Notes",
  options: [
    { name: "keepNotes", label: "Fill in the notes for me", initial: false },
    { name: "digitFirst", label: "Pick the digit first, then the cells", initial: false },
  ],
};
