import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";

/**
 * @import { Game, Lesson } from "../../kit/game.js"
 * @import { Answer, Puzzle } from "./sky.js"
 */

/** @type {Lesson<Puzzle, Answer>} */
const lesson = {
  puzzle: {
    game: "galaxies",
    w: 4,
    h: 4,
    centers: [
      [2, 1],
      [3, 3],
      [7, 4],
      [3, 6],
      [5, 7],
    ],
  },
  answer: [0, 0, 1, 2, 1, 1, 1, 2, 1, 3, 3, 2, 3, 3, 4, 2],
  how({ rule, targets }) {
    if (rule === "mistake") return "Tap it to rub it out.";
    return targets[0].startsWith("edge")
      ? "Tap an edge, or drag along it."
      : "Drag there from the centre.";
  },
};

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
  alternate: "Mark",
  options: [{ name: "autoLines", label: "Draw lines between marked cells", initial: true }],
};
