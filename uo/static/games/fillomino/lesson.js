/** A newcomer's first puzzle: patches that each have one way to grow. */

import { digitsOf } from "../../kit/engines/grid.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: { game: "fillomino", w: 4, h: 4, givens: digitsOf("3.2.", "1.44", "554.", "5.5.") },
  answer: digitsOf("3322", "1344", "5544", "5551"),
  goal: "Number every cell, so that each patch of equal numbers has that many cells.",
  how({ rule, to, targets }) {
    const cell = targets.length > 1 ? "a dashed cell" : "the dashed cell";
    if (rule === "only-exit" && targets.length === 1) {
      return `Drag into the dashed cell from the ${to} next to it.`;
    }
    return `Tap ${cell}, then press “${to || "Erase"}”.`;
  },
};
