/** A newcomer's first puzzle: five galaxies, with centres in cells and on edges. */

import { digitsOf } from "../../kit/engine/grid.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./sky.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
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
  answer: digitsOf("0012", "1112", "1332", "3342"),
  how({ rule, targets }) {
    if (rule === "mistake") return "Tap it to rub it out.";
    return targets[0].startsWith("edge")
      ? "Tap an edge, or drag along it."
      : "Drag there from the centre.";
  },
};
