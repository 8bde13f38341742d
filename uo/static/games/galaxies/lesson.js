/** A newcomer's first puzzle: five galaxies, with centres in cells and on edges. */

import { digitsOf } from "../../kit/engines/grid.js";
import { theOrEach } from "../../kit/lib/words.js";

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
  goal: "Divide the grid into galaxies, one to a centre, that look the same after a half turn.",
  how({ rule, targets }) {
    const isEdge = targets[0].startsWith("edge");
    if (rule !== "mistake" && !isEdge) return "Drag from the lit centre into a dashed cell.";
    if (!isEdge) return "Tap the middle of a dashed cell to rub its mark out.";
    const effect = rule === "mistake" ? "rub its line out" : "draw a line";
    return `Tap ${theOrEach(targets, "dashed edge")} to ${effect}.`;
  },
};
