/** Hashi, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { lesson } from "./lesson.js";
import { gapPart } from "./parts.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, blank, progress, stateOf } from "./state.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./network.js" */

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
  tapCycle: [0, 1, 2],
  partOf: (_puzzle, gap) => gapPart(gap),
  // A hint's single bridge means "at least one".
  implies: (_puzzle, state, [gap, bridges]) => bridges === 1 && state[gap] === 2,
  alternate: "Mark",
};
