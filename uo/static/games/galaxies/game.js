/** Galaxies, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, implies, mistake, partOf } from "./hints.js";
import { lesson } from "./lesson.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, blank, progress, stateOf } from "./state.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./sky.js" */

/** @type {Game<Puzzle, Answer>} */
export default {
  blank,
  answerOf,
  stateOf,
  progress,
  check,
  problems,
  mistake,
  deduction,
  mount,
  lesson,
  partOf,
  implies,
  alternate: "Mark",
  options: [{ name: "autoLines", label: "Draw lines between marked cells", initial: true }],
};
