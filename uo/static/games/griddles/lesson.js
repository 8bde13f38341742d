/** A newcomer's first puzzle: a house. */

import { theOrEach } from "../../kit/lib/words.js";
import { CROSSED, FILLED } from "./state.js";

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
  goal: "Uncover a picture: the numbers by each line are its runs of filled cells.",
  how({ from, to, targets }) {
    const cells = theOrEach(targets, "dashed cell");
    if (to === FILLED) return `Tap ${cells} to fill it. A drag fills several.`;
    if (to === CROSSED) return `Long-press or right-click ${cells} to cross it off.`;
    if (from === FILLED) return `Tap ${cells} to empty it.`;
    return `Long-press or right-click ${cells} to rub its cross out.`;
  },
};
