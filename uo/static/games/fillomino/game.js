/** Fillomino, as the play kit sees it. */

import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";

/** @import { Game, Hint } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @param {string[]} rows */
const numbersOf = (...rows) => [...rows.join("")].map((digit) => Number(digit) || 0);

/** @param {Hint} hint */
function how({ rule, changes: [[, number]] }) {
  if (rule === "only-exit") return `Drag from the ${number} into the dashed cell.`;
  return `Tap the dashed cell, then press ${number}.`;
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
  alternate: "Notes",
  lesson: {
    puzzle: { game: "fillomino", w: 4, h: 4, givens: numbersOf("3.2.", "1.44", "554.", "5.5.") },
    answer: numbersOf("3322", "1344", "5544", "5551"),
    how,
  },
};
