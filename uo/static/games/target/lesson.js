/** Two steps to 83, the second from a number that the player has made. */

import { decode } from "./state.js";
import { SYMBOLS } from "./wording.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Puzzle, Step } from "./rules.js" */

/** @type {Lesson<Puzzle, Step[]>} */
export const lesson = {
  puzzle: { game: "target", numbers: [1, 2, 3, 4, 10, 20], target: 83 },
  answer: [
    [20, "*", 4],
    [80, "+", 3],
  ],
  goal: "Make 83 by joining numbers, two at a time. You need not use them all.",
  how: ({ rule, to }) =>
    rule === "mistake"
      ? "Tap the dashed step to go back."
      : `Tap the larger dashed number, then ${SYMBOLS[decode(to).sign]}, then the other.`,
};
