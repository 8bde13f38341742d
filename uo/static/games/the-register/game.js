/** The Register, as the play kit sees it. */

import { autoCrosses, mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { lesson } from "./lesson.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, BLANK, blank, CROSS, Layout, stateOf, TICK } from "./state.js";
import { reveal, title } from "./story.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Game<Puzzle, Answer>} */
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
  tapCycle: [BLANK, CROSS, TICK],
  implies: (puzzle, state, [box, mark]) =>
    mark === CROSS && autoCrosses(new Layout(puzzle), state).has(box),
  caption: title,
  epilogue: reveal,
  alternate: "Tick",
  options: [{ name: "autoCrosses", label: "Cross out what a tick rules out", initial: true }],
};
