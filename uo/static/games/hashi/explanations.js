/** Each of the solver's deductions, put into words about one case. */

import { capitalised, counted, listed } from "../../kit/lib/words.js";
import { gapPart, islandPart } from "./parts.js";
import {
  closedGroup,
  deadEnds,
  goesWrong,
  littleToSpare,
  noClosedGroup,
  supposing,
  whatIf,
} from "./solver.js";
import { between, islandName, neighbourName } from "./wording.js";

/** @import { Part } from "../../kit/game.js" */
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
 * @typedef {(puzzle: Puzzle, finding: Finding) =>
 *   {rule: string, text: string, reasons: Part[]}} Explainer
 */

const BRIDGES = ["no bridge", "a single bridge", "a double bridge"];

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
function roomLeft(puzzle, { subject: island, before, after, gaps }) {
  const needs = before.needs[island];
  const room = before.room[island];
  if (before.openGapsAt(island).length === 1) {
    const neighbour = neighbourName(puzzle, gaps[0], island);
    return `and only ${neighbour} can take ${needs > 1 ? "them" : "it"}`;
  }
  const shares = gaps.map((gap) => {
    const added = ["one", "two"][after.least[gap] - before.least[gap] - 1];
    return `${added}${before.least[gap] ? " more" : ""} to ${neighbourName(puzzle, gap, island)}`;
  });
  return room === needs
    ? `and has room for exactly that many: ${listed(shares)}`
    : `and has room for just ${room - needs} more than that. So it must build at least ${listed(shares)}`;
}

/** @type {Explainer} */
function explainNoClosedGroup(puzzle, { subject: gap, before, after }) {
  const group = closedGroup(before, before.network.gaps[gap][0], [gap]) ?? [];
  const supposed = `${capitalised(BRIDGES[before.most[gap]])} ${between(puzzle, gap)}`;
  // Another step is told after a gap that stays open, so this one is kept short.
  const conclusion = after.most[gap] ? ": one at most" : `, so ${verdict(before, after, gap)}`;
  return {
    rule: "no-closed-group",
    text: `${supposed} would ${cutOff(group)}${conclusion}.`,
    reasons: group.map(islandPart),
  };
}

/** @type {Explainer} */
function explainDeadEnds(puzzle, { subject: island, before, gaps: [gap] }) {
  const others = before.openGapsAt(island).filter((other) => other !== gap);
  const group = closedGroup(before, island, others) ?? [];
  const neighbours = listed(others.map((other) => neighbourName(puzzle, other, island)));
  const bridge = before.least[gap] ? "a second bridge" : "a bridge";
  return {
    rule: "dead-ends",
    text:
      `If ${islandName(puzzle, island)} built only to ${neighbours}, that would ${cutOff(group)}. ` +
      `So it needs ${bridge} to ${neighbourName(puzzle, gap, island)}.`,
    reasons: group.map(islandPart),
  };
}

/** @type {Explainer} */
function explainWhatIf(puzzle, { subject: gap, before, after }) {
  const count = after.most[gap] < before.most[gap] ? before.most[gap] : before.least[gap];
  const supposed = supposing(before, gap, count);
  goesWrong(supposed);
  const { outcome, islands } = troubleIn(puzzle, supposed);
  const forced = before
    .openGaps()
    .filter((other) => other !== gap && supposed.least[other] > before.least[other]);
  return {
    rule: "what-if",
    text:
      `Suppose there were ${BRIDGES[count]} ${between(puzzle, gap)}. ` +
      `The bridges that this forces would ${outcome}. So ${verdict(before, after, gap)}.`,
    reasons: [...islands.map(islandPart), ...forced.map(gapPart)],
  };
}

/**
 * Say how a supposition went wrong.
 * @param {Puzzle} puzzle
 * @param {Position} supposed
 */
function troubleIn(puzzle, supposed) {
  const { network, needs, room } = supposed;
  const island = network.islands.find((each) => needs[each] < 0 || needs[each] > room[each]);
  if (island !== undefined) {
    const amount = needs[island] < 0 ? "too many" : "too few";
    const outcome = `leave ${islandName(puzzle, island)} with ${amount} bridges`;
    return { outcome, islands: [island] };
  }
  const group = network.islands.map((each) => closedGroup(supposed, each)).find(Boolean) ?? [];
  return { outcome: cutOff(group), islands: group };
}

/** @param {number[]} group */
function cutOff(group) {
  return `cut ${group.length} islands off from the rest`;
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
  [whatIf, explainWhatIf],
]);

/** @type {Explainer} */
export function explain(puzzle, finding) {
  const explainer = /** @type {Explainer} */ (EXPLAINERS.get(finding.deduce));
  return explainer(puzzle, finding);
}
