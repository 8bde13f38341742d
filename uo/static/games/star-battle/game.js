/** Star Battle, as the play kit sees it. */

import { mount, quotaOf } from "./board.js";
import { autoDots } from "./gestures.js";
import { deduction, mistake } from "./hints.js";
import { lesson } from "./lesson.js";
import { Units } from "./position.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, BLANK, blank, DOT, progress, STAR, stateOf } from "./state.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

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
  onPaper: quotaOf,
  tapCycle: [BLANK, DOT, STAR],
  implies: (puzzle, state, [cell, mark]) =>
    mark === DOT && autoDots(new Units(puzzle), state).has(cell),
  alternate: "Star",
  options: [
    { name: "autoDots", label: "Dot the cells that a star rules out", initial: true },
    { name: "shades", label: "Colour the regions", initial: true },
  ],
};
