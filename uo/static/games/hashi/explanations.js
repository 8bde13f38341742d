/** Each of the solver's deductions, put into words about one case. */

import { capitalised, counted, theOrEach } from "../../kit/lib/words.js";
import { caseByCase } from "../../kit/play/what-if-steps.js";
import { gapPart, islandPart } from "./parts.js";
import {
  closedGroup,
  deadEnds,
  littleToSpare,
  longWhatIf,
  noClosedGroup,
  onlyLink,
  strandedGroup,
  whatIf,
} from "./solver.js";
import { limitMark, playOut } from "./what-if.js";
import { BRIDGES, between, cutOff, islandName, neighbourName } from "./wording.js";

/** @import { Part, WhatIfStep } from "../../kit/game.js" */
/** @import { Puzzle } from "./network.js" */
/** @import { Position } from "./position.js" */
/** @import { Deduction } from "./solver.js" */

/**
 * A deduction that applied.
 * @typedef {object} Finding
 * @property {Deduction} deduce
 * @property {number} subject The island or gap that it looked at.
 * @property {Position} before
 * @property {Position} after
 * @property {number[]} gaps The gaps that it gave bridges or, failing those, that it limited.
 */

/**
 * @typedef {{rule: string, text: string, reasons: Part[], whatIf?: WhatIfStep[]}} Explanation
 * @typedef {(puzzle: Puzzle, finding: Finding) => Explanation} Explainer
 */

/** @type {Explainer} */
function explainLittleToSpare(puzzle, finding) {
  const { subject: island, before } = finding;
  const { network, least, needs } = before;
  const begun = network.gapsAt[island].some((gap) => least[gap] > 0);
  const lacking = counted(needs[island], begun ? "more bridge" : "bridge");
  const blockers = network.gapsAt[island]
    .flatMap((gap) => network.crossing[gap])
    .filter((gap) => least[gap] > 0);
  return {
    rule: "little-to-spare",
    text: `${capitalised(islandName(puzzle, island))} needs ${lacking}, ${roomLeft(puzzle, finding)}.`,
    reasons: [islandPart(island), ...blockers.map(gapPart)],
  };
}

/**
 * Say where an island's missing bridges can go.
 * @param {Puzzle} puzzle
 * @param {Finding} finding
 */
function roomLeft(puzzle, { subject: island, before, gaps }) {
  const needs = before.needs[island];
  const room = before.room[island];
  if (before.openGapsAt(island).length === 1) {
    const neighbour = neighbourName(puzzle, gaps[0], island);
    return `and only ${neighbour} can take ${needs > 1 ? "them" : "it"}`;
  }
  if (room === needs) return "and has room for exactly that many";
  const more = gaps.some((gap) => before.least[gap] > 0) ? " more" : "";
  const where =
    gaps.length > 1 ? "along each dashed gap" : `to ${neighbourName(puzzle, gaps[0], island)}`;
  return `and has room for only ${room}. So it must build one${more} ${where}`;
}

/** @type {Explainer} */
function explainNoClosedGroup(puzzle, { subject: gap, before, after }) {
  const group = closedGroup(before, before.network.gaps[gap][0], [gap]) ?? [];
  const supposed = `${capitalised(BRIDGES[before.most[gap]])} ${between(puzzle, gap)}`;
  return {
    rule: "no-closed-group",
    text: `${supposed} would ${cutOff(group)}, so ${verdict(before, after, gap)}.`,
    reasons: group.map(islandPart),
  };
}

/** @type {Explainer} */
function explainDeadEnds(puzzle, { subject: island, before, gaps: [gap] }) {
  const others = before.openGapsAt(island).filter((other) => other !== gap);
  const group = closedGroup(before, island, others) ?? [];
  const bridge = before.least[gap] ? "a second bridge" : "a bridge";
  return {
    rule: "dead-ends",
    text:
      `${capitalised(islandName(puzzle, island))} needs ${bridge} to ${neighbourName(puzzle, gap, island)}. ` +
      `Building only elsewhere would ${cutOff(group)}.`,
    reasons: [...group.map(islandPart), ...others.map(gapPart)],
  };
}

/** @type {Explainer} */
function explainOnlyLink(puzzle, { subject: gap, before }) {
  return {
    rule: "only-link",
    text: `The lit islands have one way left to the rest: a bridge ${between(puzzle, gap)}.`,
    reasons: (strandedGroup(before, gap) ?? []).map(islandPart),
  };
}

/** @type {Explainer} */
function explainWhatIf(puzzle, finding) {
  const { subject: gap, before, after } = finding;
  const count = countRuledOut(finding);
  const whatIf = playOut(puzzle, before, gap, count);
  return {
    rule: "what-if",
    text: `Having ${BRIDGES[count]} ${between(puzzle, gap)} soon fails. So ${verdict(before, after, gap)}.`,
    reasons: before.network.gaps[gap].map(islandPart),
    whatIf,
  };
}

/** @param {Finding} finding */
function countRuledOut({ before, after, gaps: [gap] }) {
  return after.least[gap] > before.least[gap] ? before.least[gap] : before.most[gap];
}

/**
 * Say what has been learnt about a gap.
 * @param {Position} before
 * @param {Position} after
 * @param {number} gap
 */
function verdict(before, after, gap) {
  if (after.least[gap] > before.least[gap]) {
    return `that gap takes ${before.least[gap] ? "two bridges" : "at least one bridge"}`;
  }
  return after.most[gap] ? "that gap takes one bridge at most" : "no bridge goes there";
}

const EXPLAINERS = new Map([
  [littleToSpare, explainLittleToSpare],
  [noClosedGroup, explainNoClosedGroup],
  [deadEnds, explainDeadEnds],
  [onlyLink, explainOnlyLink],
  [whatIf, explainWhatIf],
  [longWhatIf, explainWhatIf],
]);

/** @type {Explainer} */
export function explain(puzzle, finding) {
  const explainer = /** @type {Explainer} */ (EXPLAINERS.get(finding.deduce));
  return explainer(puzzle, finding);
}

/**
 * Explain a move that may rest on some gaps taking one bridge at most. Those are sketched, and the
 * reason for each is played out before the move's own.
 * @param {Puzzle} puzzle
 * @param {Finding[]} limits
 * @param {Finding} move
 * @returns {Explanation}
 */
export function explainAfter(puzzle, limits, move) {
  const last = explain(puzzle, move);
  if (limits.length === 0) return last;
  const marks = limits.map(({ gaps: [gap] }) => limitMark(gap));
  const cases = [...limits, move].map((finding, place) => {
    const steps = playOut(puzzle, finding.before, finding.gaps[0], countRuledOut(finding));
    const known = marks.slice(0, place);
    return steps.map((step) => ({ ...step, reasons: [...known, ...step.reasons] }));
  });
  const areSimple = limits.every(({ deduce }) => deduce === noClosedGroup);
  const limited = `A double bridge in ${theOrEach(limits, "gap")} marked ≤1 would ${areSimple ? "cut islands off" : "soon fail"}`;
  return {
    rule: areSimple ? last.rule : "what-if",
    text: `${limited}. So ${outcomeOf(puzzle, move)}.`,
    reasons: [...marks, ...last.reasons],
    whatIf: caseByCase(cases),
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Finding} move
 */
function outcomeOf(puzzle, { subject, before, after, gaps }) {
  const [gap] = gaps;
  if (gaps.length > 1) return `${islandName(puzzle, subject)} must build in each dashed gap`;
  const count = after.least[gap] > before.least[gap] ? after.least[gap] : 0;
  return `${["no bridge goes", "a bridge goes", "two bridges go"][count]} ${between(puzzle, gap)}`;
}
