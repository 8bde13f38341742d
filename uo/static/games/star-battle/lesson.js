/** A newcomer's first puzzle. It opens with a gift, then needs each of the everyday deductions. */

import { digitsOf } from "../../kit/engine/grid.js";
import { STAR } from "./state.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: {
    game: "star-battle",
    w: 5,
    h: 5,
    stars: 1,
    regions: digitsOf("00001", "00002", "33222", "32224", "32444"),
  },
  answer: digitsOf("....1", ".1...", "...1.", "1....", "..1.."),
  how({ rule, changes }) {
    if (rule === "mistake") return "Tap it until it is blank.";
    if (changes[0][1] === STAR) return "Tap twice for a star.";
    return changes.length > 1 ? "Tap or drag to dot them." : "Tap once for a dot.";
  },
};
