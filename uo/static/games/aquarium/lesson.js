/** A newcomer's first puzzle: five tanks, settled by counting. */

import { digitsOf } from "../../kit/engine/grid.js";
import { AIR } from "./state.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: {
    game: "aquarium",
    w: 4,
    h: 4,
    regions: digitsOf("0001", "2021", "2221", "3344"),
    rows: [1, 3, 4, 2],
    cols: [3, 2, 2, 3],
  },
  answer: digitsOf("0001", "1011", "1111", "1100"),
  how({ changes: [[, mark]] }) {
    return mark === AIR
      ? "Right-click or long-press to mark air."
      : "Tap to fill the dashed cells.";
  },
};
