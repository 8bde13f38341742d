/** A newcomer's first puzzle: five tanks, settled by counting. */

import { digitsOf } from "../../kit/engines/grid.js";
import { AIR, WATER } from "./state.js";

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
  goal: "Fill the tanks so that each row and column has as many cells of water as its number.",
  how({ from, to, targets }) {
    // Water and air spread, so one press may see to several cells.
    const cell = targets.length > 1 ? "a dashed cell" : "the dashed cell";
    if (to === WATER) return `Tap ${cell} to fill it.`;
    if (to === AIR) return `Long-press or right-click ${cell} to mark air.`;
    if (from === WATER) return `Tap ${cell} to drain it.`;
    return `Long-press or right-click ${cell} to rub its cross out.`;
  },
};
