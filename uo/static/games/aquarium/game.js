/** Aquarium, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { problems } from "./lines.js";
import { check } from "./rules.js";
import { AIR, answerOf, blank, stateOf } from "./state.js";

/** @import { Game, Hint } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @param {string[]} rows */
const cellsOf = (...rows) => [...rows.join("")].map(Number);

/** @param {Hint} hint */
function how({ changes: [[, mark]] }) {
  return mark === AIR ? "Right-click or long-press to mark air." : "Tap to fill the dashed cells.";
}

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
  alternate: "Air",
  options: [{ name: "countDown", label: "Numbers count down", initial: false }],
  lesson: {
    puzzle: {
      game: "aquarium",
      w: 4,
      h: 4,
      regions: cellsOf("0001", "2021", "2221", "3344"),
      rows: [1, 3, 4, 2],
      cols: [3, 2, 2, 3],
    },
    answer: cellsOf("0001", "1011", "1111", "1100"),
    how,
  },
};
