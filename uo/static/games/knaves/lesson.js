/** A newcomer's first island. One gives herself away, one is lied about, and one is judged. */

import { BLANK } from "./state.js";
import { KNAVE, KNIGHT } from "./statements.js";
import { MARK_PHRASES, VERDICT_LABEL } from "./wording.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: {
    game: "knaves",
    islanders: [0, 0, 0],
    spy: false,
    statements: [
      {
        form: "all",
        claims: [
          [0, KNAVE],
          [1, KNAVE],
        ],
        wording: 0,
      },
      { form: "all", claims: [[0, KNAVE]], wording: 2 },
      { form: "all", claims: [[1, KNAVE]], wording: 0 },
    ],
  },
  answer: [KNAVE, KNIGHT, KNAVE],
  goal: "Knights always tell the truth, and knaves always lie. Say who is which.",
  how({ rule, to, taps }) {
    if (rule === "verdict") return `Press “${VERDICT_LABEL}”.`;
    const effect = to === BLANK ? "to clear the mark" : `for ${MARK_PHRASES[to]}`;
    return `Tap the ringed islander ${taps} ${effect}.`;
  },
};
