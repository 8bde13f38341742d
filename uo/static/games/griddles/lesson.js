/** A newcomer's first puzzle: a house. */

import { FILLED } from "./state.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

const HOUSE = ["00100", "01110", "11111", "02220", "02020"].join("");

/** @type {Lesson<Puzzle, number[]>} */
export const lesson = {
  puzzle: {
    w: 5,
    h: 5,
    rows: [[1], [3], [5], [3], [1, 1]],
    cols: [[1], [4], [4], [4], [1]],
    name: "House",
    palette: ["#def0fa", "#d9412f", "#d99a4e"],
    colours: HOUSE,
  },
  answer: [...HOUSE].map((colour) => Number(colour !== "0")),
  how({ changes }) {
    const marks = new Set(changes.map(([, mark]) => mark));
    if (marks.size > 1) return "Tap to fill; long-press or right-click to cross.";
    return marks.has(FILLED) ? "Tap or drag to fill." : "Long-press or right-click to cross.";
  },
};
