/** A newcomer's first puzzle: patches that each have one way to grow. */

import { digitsOf } from "../../kit/engine/grid.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: { game: "fillomino", w: 4, h: 4, givens: digitsOf("3.2.", "1.44", "554.", "5.5.") },
  answer: digitsOf("3322", "1344", "5544", "5551"),
  how({ rule, changes: [[, number]] }) {
    if (rule === "only-exit") return `Drag from the ${number} into the dashed cell.`;
    return `Tap the dashed cell, then press ${number}.`;
  },
};
