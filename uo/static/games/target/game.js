/** Target, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, mistake, problems } from "./hints.js";
import { lesson } from "./lesson.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";
import { epilogue } from "./wording.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Puzzle, Step } from "./rules.js" */

/** @type {Game<Puzzle, Step[]>} */
export default {
  blank,
  stateGrows: true,
  answerOf,
  stateOf,
  check,
  problems,
  mistake,
  deduction,
  mount,
  lesson,
  epilogue,
};
