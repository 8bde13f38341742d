/** Solitaire, as the play kit sees it. */

import { mount } from "./board.js";
import { isDeadEnd, suggestion } from "./hints.js";
import { lesson } from "./lesson.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";
import { winnableCodes, winOf } from "./winnable.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Move, Puzzle } from "./position.js" */

/** @type {Game<Puzzle, Move[]>} */
export default {
  blank,
  stateGrows: true,
  answerOf,
  stateOf,
  check,
  // An illegal move is never made, and with no known answer no legal one is a mistake.
  problems: () => [],
  mistake: () => null,
  deduction: suggestion,
  isDeadEnd,
  winnable: { codes: winnableCodes, win: winOf },
  mount,
  lesson,
  options: [
    { name: "autoHome", label: "Send spare cards to the foundations", initial: true },
    { name: "autoFinish", label: "Finish a won game for me", initial: true },
  ],
};
