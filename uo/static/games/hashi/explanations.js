/** Each of the solver's deductions, put into words about one case. */

import { capitalised, counted, listed } from "../../kit/words.js";
import { gapPart, islandPart } from "./parts.js";
import {
  closedGroup,
  deadEnds,
  goesWrong,
  littleToSpare,
  noClosedGroup,
  onlyWayOut,
  supposing,
  whatIf,
} from "./solver.js";
import { between, islandName, neighbourName } from "./wording.js";

/**
 * @import { Part } from "../../kit/game.js"
 * @import { Puzzle } from "./network.js"
 * @import { Position } from "./position.js"
 * @import { Deduction } from "./solver.js"
 */

/**
 * A deduction that applied.
 * @template [Subject=any]
 * @typedef {object} Finding
 * @property {Deduction<Subject>} deduce
 * @property {Subject} subject
 * @property {Position} before
 * @property {Position} after
 * @property {number[]} gaps The gaps that it gave bridges or, failing those, that it limited.
 */

/**
 * @template [Subject=number]
 * @typedef {(puzzle: Puzzle, finding: Finding<Subject>) =>
 *   {rule: string, text: string, reasons: Part[]}} Explainer
 */

const BRIDGES = ["no bridge", "a single bridge", "a double bridge"];

/** @type {Explainer} */
function explainLittleToSpare(puzzle, { subject: island, before, after, gaps }) {
  const { network, least } = before;
  const ways = before.openGapsAt(island);
  const spare = before.room[island] - before.needs[island];
  const begun = before.needs[island] < puzzle.islands[island][2];
  const lacking = counted(before.needs[island], begun ? "more bridge" : "bridge");
  const opening = `${capitalised(islandName(puzzle, island))} needs ${lacking}`;
  const shares = listed(
    gaps.map((gap) => {
      const added = `${after.least[gap] - least[gap]}${least[gap] ? " more" : ""}`;
      return `${added} to ${neighbourName(puzzle, gap, island)}`;
    }),
  );

  let text = `${opening} and has room for just ${before.room[island]}. With only one to spare, it must build at least ${shares}.`;
  if (spare === 0) text = `${opening} and has room for exactly that many: ${shares}.`;
  if (ways.length === 1) {
    text = `${opening}, and only ${neighbourName(puzzle, ways[0], island)} can take ${before.needs[island] > 1 ? "them" : "it"}.`;
  }
  const blockers = network.gapsAt[island]
    .flatMap((gap) => network.crossing[gap])
    .filter((gap) => least[gap] > 0);
  return {
    rule: "little-to-spare",
    text,
    reasons: [islandPart(island), ...blockers.map(gapPart)],
  };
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

/** @type {Explainer<number[]>} */
function explainOnlyWayOut(puzzle, { subject: group, gaps: [gap] }) {
  const these = group.length > 1 ? `These ${group.length} islands have` : "This island has";
  return {
    rule: "only-way-out",
    text: `${these} just one way left to reach the rest: a bridge ${between(puzzle, gap)}.`,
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
      `Counting on from there would ${outcome}. So ${verdict(before, after, gap)}.`,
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
  const islands = group.length === 2 ? "both" : `${group.length} islands`;
  return `fill ${islands} and cut them off from the rest`;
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

const EXPLAINERS = new Map(
  /** @type {[Deduction<any>, Explainer<any>][]} */ ([
    [littleToSpare, explainLittleToSpare],
    [noClosedGroup, explainNoClosedGroup],
    [onlyWayOut, explainOnlyWayOut],
    [deadEnds, explainDeadEnds],
    [whatIf, explainWhatIf],
  ]),
);

/**
 * @param {Puzzle} puzzle
 * @param {Finding} finding
 */
export function explain(puzzle, finding) {
  const explainer = /** @type {Explainer<any>} */ (EXPLAINERS.get(finding.deduce));
  return explainer(puzzle, finding);
}
