/** A newcomer's first puzzle: counting opens it, and keeping the islands joined finishes it. */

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
  how({ changes }) {
    const values = changes.map(([, value]) => value);
    if (values.includes(NO_BRIDGE)) return "Right-click or long-press the gap to mark “no bridge”.";
    if (values.includes(2)) return "Tap a gap once for one bridge, and again for two.";
    return "Drag from the island towards its neighbour, or tap the gap between them.";
  },
};
