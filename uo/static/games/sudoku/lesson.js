/** A newcomer's first puzzle: four digits, and nothing harder than a single. */

import { digitsOf } from "../../kit/engines/grid.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: { game: "sudoku", w: 4, h: 4, givens: digitsOf("12..", "3..2", "2..3", "..21") },
  answer: digitsOf("1234", "3412", "2143", "4321"),
  goal: "Put 1 to 4 once each in every row, column and box.",
  how({ to, targets }, { digitFirst }) {
    const cell = targets.length > 1 ? "a dashed cell" : "the dashed cell";
    const key = `“${to || "Erase"}”`;
    return digitFirst ? `With ${key} picked, tap ${cell}.` : `Tap ${cell}, then press ${key}.`;
  },
};
