/** Low Poly, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { lesson } from "./lesson.js";
import { guidePart } from "./parts.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Puzzle } from "./layout.js" */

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
  partOf: (_puzzle, guide) => guidePart(guide),
  alternate: "Mark",
  options: [{ name: "fade", label: "Fade the guides of full dots", initial: true }],
  caption: (puzzle) => puzzle.name ?? "",
};
