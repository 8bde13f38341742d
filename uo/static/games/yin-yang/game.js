/** Yin-Yang, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { BLACK, EMPTY, WHITE } from "./layout.js";
import { lesson } from "./lesson.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Game<Puzzle, number[]>} */
export default {
  blank,
  answerOf,
  stateOf,
  check,
  problems,
  mistake,
  deduction,
  mount,
  lesson,
  tapCycle: [EMPTY, BLACK, WHITE],
  alternate: "White",
  options: [{ name: "links", label: "Link neighbouring stones", initial: true }],
};
