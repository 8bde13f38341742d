/** A lot with three vehicles in the way, one of which is blocked itself. */

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Move, Puzzle } from "./lot.js" */

const ROWS = ["...B..", "...B..", "AA.BC.", "....C.", "..DD..", "......"];

/** @type {Lesson<Puzzle, Move[]>} */
export const lesson = {
  puzzle: { game: "gridlock", lot: ROWS.join(""), par: 4 },
  answer: [
    ["D", -1],
    ["B", 3],
    ["C", 1],
    ["A", 4],
  ],
  goal: "Get the red car to the exit on the right.",
  how: () => "Drag the lit car to the dashed place.",
};
