/** A newcomer's first case. It needs ticks, crosses, a cross-reference and a comparison. */

import { theOrEach } from "../../kit/lib/words.js";
import { BLANK, MARK_NAMES } from "./state.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: {
    game: "the-register",
    setting: { hotel: 0, night: 0, loot: 0, floor: 0, hour: 4 },
    guests: [5, 19, 28],
    things: [6, 11, 16],
    statements: [
      { form: "same", items: [0, 4], witness: 0, wording: 1 },
      { form: "not", items: [1, 3], witness: 2, wording: 2 },
      { form: "same", items: [3, 11], witness: 3, wording: 3 },
      { form: "same", items: [1, 9], witness: 6, wording: 4 },
      { form: "same", items: [0, 7], witness: 1, wording: 5 },
      { form: "earlier", items: [2, 0], witness: 13, wording: 6 },
    ],
    evidence: 8,
  },
  answer: [1, 2, 0, 1, 2, 0, 1, 0, 2, 1],
  goal: "Work out each guest’s room, hour and luggage, then accuse the thief.",
  how({ rule, to, taps, targets }) {
    if (rule === "accusation") return "Press that name to accuse.";
    const effect = to === BLANK ? "to clear it" : `for a ${MARK_NAMES[to]}`;
    return `Tap ${theOrEach(targets, "dashed box")} ${taps} ${effect}.`;
  },
};
