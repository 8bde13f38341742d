/** A newcomer's first puzzle: five lines cut a gem. */

import { theOrEach } from "../../kit/lib/words.js";
import { DRAWN, RULED_OUT } from "./state.js";

/** @param {string} text Pairs of dots, such as `0-1 0-4`. */
function edges(text) {
  return text.split(" ").map((pair) => pair.split("-").map(Number));
}

/** @type {import("../../kit/game.js").Lesson<import("./layout.js").Puzzle, number[]>} */
export const lesson = {
  puzzle: {
    name: "Gem",
    w: 64,
    h: 64,
    points: [
      [0, 0, null],
      [40, 0, null],
      [64, 0, null],
      [18, 9, null],
      [32, 9, 2],
      [0, 21, null],
      [64, 21, null],
      [22, 25, 1],
      [42, 25, null],
      [32, 55, 2],
      [0, 64, null],
      [18, 64, null],
      [46, 64, null],
      [64, 64, null],
    ],
    lines: edges(
      "0-1 0-3 0-5 1-2 1-3 1-4 1-6 2-6 3-4 3-7 4-8 5-7 5-10 5-11 6-8 6-12 6-13 7-8 7-9 8-9 9-11 9-12 10-11 11-12 12-13",
    ),
    guides: edges("0-7 1-8 3-5 3-8 4-6 4-7 5-9 6-9 7-11 8-12"),
    colours: [
      "#cfc5ee",
      "#d1c7ee",
      "#cec4ee",
      "#cec4ee",
      "#cdc3ee",
      "#cec4ee",
      "#ccc2ee",
      "#ccc2ee",
      "#2aeafc",
      "#319bd7",
      "#b2deff",
      "#2696d5",
      "#b7e0ff",
      "#2ceafc",
      "#bde3ff",
      "#1c5ad4",
      "#cdc3ee",
      "#cbc1ed",
      "#ccc2ee",
      "#058ccf",
      "#c1b7e2",
      "#bab0db",
      "#b5abd6",
      "#9dc5e9",
      "#c8beea",
      "#bcb2dc",
      "#c2b8e3",
    ],
  },
  answer: [2, 4, 5, 6, 7],
  goal: "Draw along the dotted guides until every pane is cut into triangles.",
  how({ from, to, targets }) {
    const guides = theOrEach(targets, "outlined guide");
    if (to === DRAWN) return `Tap ${guides} to draw it.`;
    if (to === RULED_OUT) return `Long-press or right-click ${guides} to rule it out.`;
    if (from === DRAWN) return "Tap the outlined line to take it away.";
    return `Long-press or right-click ${guides} to rub its cross out.`;
  },
};
