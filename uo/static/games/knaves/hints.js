/** Hints: a wrong mark, or else the simplest step that the player's own marks allow. */

import { cellPart } from "../../kit/board/parts.js";
import { Explainer, misfit } from "./explanations.js";
import { bubblePart, VERDICT_PART } from "./parts.js";
import { AS_SPY, Island, isOneRole } from "./position.js";
import { simplestStep } from "./solver.js";
import { allows, BLANK, GIVEN, markFor, marksOf, ROLES_BY_MARK, verdictIndex } from "./state.js";
import { SPY, subjectsOf } from "./statements.js";
import { namesIn } from "./wording.js";

/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Explanation } from "./explanations.js" */
/** @import { Link } from "./position.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/**
 * What each mark says by itself.
 * @param {Island} island
 * @param {State} state
 */
function asMarked(island, state) {
  return marksOf(state).map((mark, islander) => ROLES_BY_MARK[mark] & island.start[islander]);
}

/**
 * Where the marks go against a statement, say so, and point out a wrong one among its people.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const island = new Island(puzzle.statements, puzzle.spy);
  const [names, position] = [namesIn(puzzle), asMarked(island, state)];
  const speaker = island.speakers.find((each) => !island.read(position, each));
  const isClash = speaker !== undefined;
  const suspects = isClash ? [speaker, ...subjectsOf(puzzle.statements[speaker])] : island.speakers;
  const wrong = suspects.find((islander) => !allows(state[islander], answer[islander]));
  if (wrong === undefined) return null;
  const clash = isClash ? `Your marks make ${names[speaker]} ${misfit(position[speaker])}. ` : "";
  return {
    rule: "mistake",
    text: `${clash}The mark on ${names[wrong]} is wrong.`,
    reasons: isClash ? [bubblePart(speaker)] : [],
    targets: [cellPart(wrong)],
    changes: [[wrong, BLANK]],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const island = new Island(puzzle.statements, puzzle.spy);
  const marked = asMarked(island, state);
  if (marked.every(isOneRole)) return verdict(puzzle);

  const spy = marksOf(state).indexOf(SPY);
  const position = marked.map((roles, each) => (spy < 0 || each === spy ? roles : roles & ~AS_SPY));
  const explainer = new Explainer(island, namesIn(puzzle), position);
  const islander = position.findIndex((roles, each) => isOneRole(roles) && roles !== marked[each]);
  if (islander >= 0) {
    return marking({ islander, roles: position[islander] }, explainer.spyIsFound(islander, spy));
  }
  const step = simplestStep(island, position);
  return step ? marking(step.link, explainer.explain(step)) : null;
}

/**
 * @param {Link} link
 * @param {Explanation} explanation
 * @returns {Hint}
 */
function marking({ islander, roles }, explanation) {
  const target = cellPart(islander);
  const reasons = explanation.reasons.filter((part) => part !== target);
  return { ...explanation, reasons, targets: [target], changes: [[islander, markFor(roles)]] };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Hint}
 */
function verdict(puzzle) {
  return {
    rule: "verdict",
    text: "Every knight’s words are true, and every knave’s are false. Give your verdict.",
    reasons: [],
    targets: [VERDICT_PART],
    changes: [[verdictIndex(puzzle), GIVEN]],
  };
}
