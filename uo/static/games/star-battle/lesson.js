/** A newcomer's first puzzle. It opens with a gift, then needs each of the everyday deductions. */

import { digitsOf } from "../../kit/engines/grid.js";
import { theOrEach } from "../../kit/lib/words.js";
import { BLANK, MARK_NAMES } from "./state.js";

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
  goal: "Put one star in every row, column and region. Stars never touch.",
  how({ to, taps, targets }) {
    const effect = to === BLANK ? "to clear it" : `for a ${MARK_NAMES[to]}`;
    return `Tap ${theOrEach(targets, "ringed cell")} ${taps} ${effect}.`;
  },
};
