/**
 * Hints, from the solver's own deductions. Every hint leads to a bridge: what a player sees at a
 * glance (a full island, a crossing) goes unsaid, and a limit is told only if a bridge rests on it.
 */

import { PROGRESS } from "../../kit/engines/deduction.js";
import { trimmed } from "../../kit/play/what-if-steps.js";
import { explainAfter } from "./explanations.js";
import { networkOf, numbersOf } from "./network.js";
import { gapPart, islandPart } from "./parts.js";
import { Position } from "./position.js";
import {
  CONNECTIVITY,
  LONG_WHAT_IF,
  littleToSpare,
  noOverfilling,
  ONLY_LINK,
  Technique,
  unfinishedIslands,
  WHAT_IF,
} from "./solver.js";
import { NO_BRIDGE, stateOf } from "./state.js";
import { between } from "./wording.js";

/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Finding } from "./explanations.js" */
/** @import { Answer, Puzzle } from "./network.js" */
/** @import { Deduction } from "./solver.js" */

/** Simplest first. Among equals, a bridge comes before a limit. */
const TECHNIQUES = [
  [new Technique(littleToSpare, plainestFirst)],
  CONNECTIVITY,
  [ONLY_LINK],
  [WHAT_IF],
  [LONG_WHAT_IF],
];

/**
 * Point out a gap with too many bridges, or a mark where a bridge belongs.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const right = stateOf(puzzle, answer);
  const gap = state.findIndex((value, at) => (value === NO_BRIDGE ? right[at] : value > right[at]));
  if (gap < 0) return null;
  const marked = state[gap] === NO_BRIDGE;
  const fault = right[gap] ? "One bridge too many stands" : "No bridge belongs";
  return {
    rule: "mistake",
    text: `${marked ? "The “no bridge” mark is wrong" : fault} ${between(puzzle, gap)}.`,
    reasons: networkOf(puzzle).gaps[gap].map(islandPart),
    targets: [gapPart(gap)],
    changes: [[gap, marked ? 0 : right[gap]]],
  };
}

/**
 * Find the simplest next bridge. If it rests on a gap being ruled out, that comes first.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const start = positionOf(puzzle, state);
  /** @type {Finding[]} */
  const limits = [];
  let finding = simplestFinding(start);
  while (finding && !builds(finding)) {
    limits.push(finding);
    finding = simplestFinding(finding.after);
  }
  if (!finding) return null;

  const needed = trimmed(limits, (fewer) => replayed(start, [...fewer, finding]));
  const steps = replayed(start, [...needed, finding]) ?? [...limits, finding];
  // The board has no mark for "one at most", so such limits are told with the step that they serve.
  const firstMove = steps.findIndex((step) => changesOf(step).length > 0);
  const changes = changesOf(steps[firstMove]);
  return {
    ...explainAfter(puzzle, steps.slice(0, firstMove), steps[firstMove]),
    targets: changes.map(([gap]) => gapPart(gap)),
    changes,
  };
}

/**
 * Read the player's board, on which a single bridge means "at least one".
 * @param {Puzzle} puzzle
 * @param {State} state
 */
function positionOf(puzzle, state) {
  const position = new Position(networkOf(puzzle), numbersOf(puzzle));
  state.forEach((value, gap) => {
    if (value === NO_BRIDGE) position.atMost(gap, 0);
    else position.atLeast(gap, value);
  });
  for (const island of position.network.islands) noOverfilling(position, island);
  return position;
}

/**
 * List first the islands that can be finished outright, and among equals those with fewest ways.
 * @param {Position} position
 */
function plainestFirst(position) {
  /** @param {number} island */
  const ways = (island) => position.openGapsAt(island).length;
  /** @param {number} island */
  const spare = (island) => position.room[island] - position.needs[island];
  return unfinishedIslands(position).sort((a, b) => spare(a) - spare(b) || ways(a) - ways(b));
}

/** @param {Position} position */
function simplestFinding(position) {
  for (const techniques of TECHNIQUES) {
    let limit = null;
    for (const { deduce, subjects } of techniques) {
      for (const subject of subjects(position)) {
        const finding = attempt(position, deduce, subject);
        if (finding && builds(finding)) return finding;
        limit ??= finding;
      }
    }
    if (limit) return limit;
  }
  return null;
}

/**
 * @param {Position} before
 * @param {Deduction} deduce
 * @param {number} subject
 * @returns {Finding | null}
 */
function attempt(before, deduce, subject) {
  const after = before.copy();
  if (deduce(after, subject) !== PROGRESS) return null;
  const bound = after.built > before.built ? "least" : "most";
  const gaps = before.openGaps().filter((gap) => after[bound][gap] !== before[bound][gap]);
  return { deduce, subject, before, after, gaps };
}

/** @param {Finding} finding */
function builds({ before, after }) {
  return after.built > before.built;
}

/**
 * Make these deductions afresh, or return null if they no longer end in a bridge.
 * @param {Position} start
 * @param {Finding[]} steps
 */
function replayed(start, steps) {
  const findings = [];
  let position = start;
  for (const step of steps) {
    const finding = attempt(position, step.deduce, step.subject);
    if (!finding || builds(finding) !== builds(step)) return null;
    findings.push(finding);
    position = finding.after;
  }
  return findings;
}

/**
 * What the board can show of a finding.
 * @param {Finding} finding
 * @returns {Hint["changes"]}
 */
function changesOf(finding) {
  const { gaps, after } = finding;
  if (builds(finding)) return gaps.map((gap) => [gap, after.least[gap]]);
  return gaps.filter((gap) => after.most[gap] === 0).map((gap) => [gap, NO_BRIDGE]);
}
