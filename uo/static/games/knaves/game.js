/** Knaves, as the play kit sees it. */

import { cellPart } from "../../kit/board/parts.js";
import { mount } from "./board.js";
import { deduction, mistake } from "./hints.js";
import { lesson } from "./lesson.js";
import { VERDICT_PART } from "./parts.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { answerOf, BLANK, blank, ROLES_BY_MARK, stateOf, verdictIndex } from "./state.js";
import { KNAVE, KNIGHT } from "./statements.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @type {Game<Puzzle, Answer>} */
export default {
  blank,
  answerOf,
  stateOf,
  check,
  problems,
  mistake,
  deduction,
  mount,
  lesson,
  tapCycle: [BLANK, KNIGHT, KNAVE],
  partOf: (puzzle, index) => (index === verdictIndex(puzzle) ? VERDICT_PART : cellPart(index)),
  // Naming a role rules out the other two.
  implies: (_puzzle, state, [index, mark]) => !(ROLES_BY_MARK[state[index]] & ~ROLES_BY_MARK[mark]),
  alternate: "Rule out",
};
