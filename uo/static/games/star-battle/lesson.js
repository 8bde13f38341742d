/** A newcomer's first puzzle. It opens with a gift, then needs each of the everyday deductions. */

import { STAR } from "./state.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

const REGIONS = ["00001", "00002", "33222", "32224", "32444"];
const STARS = ["....*", ".*...", "...*.", "*....", "..*.."];

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: { game: "star-battle", w: 5, h: 5, stars: 1, regions: [...REGIONS.join("")].map(Number) },
  answer: [...STARS.join("")].map((sign) => (sign === "*" ? 1 : 0)),
  how({ changes }) {
    if (changes[0][1] === STAR) return "Tap the cell twice for a star, or right-click it.";
    return changes.length > 1
      ? "Tap each cell once for a dot, or drag across them."
      : "Tap the cell once for a dot.";
  },
};
