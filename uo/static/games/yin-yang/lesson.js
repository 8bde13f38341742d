/** A newcomer's first puzzle: 1 is a black stone, and 2 a white one. */

import { digitsOf } from "../../kit/engines/grid.js";
import { theOrEach } from "../../kit/lib/words.js";
import { EMPTY } from "./layout.js";
import { MARK_NAMES } from "./state.js";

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
  goal: "Fill the grid with stones so that each colour is joined up, with no 2×2 block of one colour.",
  how({ to, taps, targets }) {
    const effect = to === EMPTY ? "to empty it" : `for ${MARK_NAMES[to]}`;
    return `Tap ${theOrEach(targets, "dashed cell")} ${taps} ${effect}.`;
  },
};
