/** A newcomer's first puzzle: counting opens it, and keeping the islands joined finishes it. */

import { theOrEach } from "../../kit/lib/words.js";
import { NO_BRIDGE } from "./state.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./network.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: {
    game: "hashi",
    w: 5,
    h: 5,
    islands: [
      [0, 0, 4],
      [2, 0, 4],
      [4, 0, 1],
      [2, 2, 2],
      [4, 2, 1],
      [0, 4, 3],
      [3, 4, 1],
    ],
  },
  answer: [
    [0, 1, 2],
    [0, 5, 2],
    [1, 2, 1],
    [1, 3, 1],
    [3, 4, 1],
    [5, 6, 1],
  ],
  goal: "Join all the islands, giving each as many bridges as its number.",
  how({ from, to, taps, targets }) {
    const gaps = theOrEach(targets, "dashed gap");
    if (to === NO_BRIDGE) return `Long-press or right-click ${gaps} to mark “no bridge”.`;
    if (from === NO_BRIDGE) return `Long-press or right-click ${gaps} to rub the mark out.`;
    return `Tap ${gaps} ${taps} ${["to clear it", "for one bridge", "for two bridges"][to]}.`;
  },
};
