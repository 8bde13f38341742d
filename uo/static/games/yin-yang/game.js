/** Yin-Yang, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { BLACK } from "./layout.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";

/** @import { Game, Lesson } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, number[]>} */
const lesson = {
  puzzle: {
    game: "yin-yang",
    w: 4,
    h: 4,
    givens: [0, 0, 2, 2, 0, 1, 2, 0, 0, 1, 2, 0, 1, 0, 0, 0],
  },
  answer: [2, 2, 2, 2, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1, 1, 1],
  how({ rule, changes }) {
    if (rule === "mistake") return "Tap it until it is gone.";
    if (rule === "only-exit" && changes.length > 1) return "Drag from a stone to copy it.";
    return changes[0][1] === BLACK ? "Tap once for black." : "Tap twice for white.";
  },
};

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
  alternate: "White",
  options: [{ name: "links", label: "Link neighbouring stones", initial: true }],
};
