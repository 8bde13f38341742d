/** A newcomer's first puzzle: 1 is a black stone, and 2 a white one. */

import { digitsOf } from "../../kit/engine/grid.js";
import { BLACK } from "./layout.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, number[]>} */
export const lesson = {
  puzzle: {
    game: "yin-yang",
    w: 4,
    h: 4,
    givens: digitsOf("..22", ".12.", ".12.", "1..."),
  },
  answer: digitsOf("2222", "2121", "2121", "1111"),
  how({ rule, changes }) {
    if (rule === "mistake") return "Tap it until it is gone.";
    if (rule === "only-exit" && changes.length > 1) return "Drag from a stone to copy it.";
    return changes[0][1] === BLACK ? "Tap once for black." : "Tap twice for white.";
  },
};
