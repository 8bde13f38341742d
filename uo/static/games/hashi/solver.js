/** Hashi by deduction. Each one looks at a single island or gap. */

import { BROKEN, failsWithin, grade, STALLED } from "../../kit/engines/deduction.js";
import { networkOf, numbersOf } from "./network.js";
import { Position } from "./position.js";
import { check } from "./rules.js";
import { answerOf } from "./state.js";

/** @import { Puzzle } from "./network.js" */

/** @typedef {(position: Position, subject: number) => number} Deduction */

const WHAT_IF_ROUNDS = 3;
const LONG_ROUNDS = 20;

/**
 * No gap takes more bridges than its island still needs.
 * @type {Deduction}
 */
export function noOverfilling(position, island) {
  const needs = position.needs[island];
  if (needs < 0) return BROKEN;
  let step = STALLED;
  for (const gap of position.network.gapsAt[island]) {
    step = Math.max(step, position.atMost(gap, position.least[gap] + needs));
  }
  return step;
}

/**
 * A gap takes whatever its island's other gaps have no room for.
 * @type {Deduction}
 */
export function littleToSpare(position, island) {
  const spare = position.room[island] - position.needs[island];
  if (spare < 0) return BROKEN;
  let step = STALLED;
  for (const gap of position.network.gapsAt[island]) {
    step = Math.max(step, position.atLeast(gap, position.most[gap] - spare));
  }
  return step;
}

/**
 * A gap is not filled if that would finish a group and leave other islands out.
 * @type {Deduction}
 */
export function noClosedGroup(position, gap) {
  const island = position.network.gaps[gap][0];
  if (!position.roomIn(gap) || !closedGroup(position, island, [gap])) return STALLED;
  return position.atMost(gap, position.most[gap] - 1);
}

/**
 * An island uses a gap if, without it, it would fill the rest and finish a group.
 * @type {Deduction}
 */
export function deadEnds(position, island) {
  const spare = position.room[island] - position.needs[island];
  const gaps = position.openGapsAt(island);
  for (const gap of gaps) {
    if (position.roomIn(gap) !== spare) continue;
    const others = gaps.filter((other) => other !== gap);
    if (closedGroup(position, island, others)) {
      return position.atLeast(gap, position.least[gap] + 1);
    }
  }
  return STALLED;
}

/**
 * A gap is not filled, or not left as it is, if counting on from there soon goes wrong.
 * @type {Deduction}
 */
export function whatIf(position, gap) {
  return ruleOutEnd(position, gap, goesWrong);
}

/**
 * A gap takes a bridge if it is the only way left between some islands and the rest.
 * @type {Deduction}
 */
export function onlyLink(position, gap) {
  const isEmpty = position.least[gap] === 0 && position.most[gap] > 0;
  return isEmpty && strandedGroup(position, gap) ? position.atLeast(gap, 1) : STALLED;
}

/**
 * The what-if again, followed further and with an eye on whether the islands can still join up.
 * @type {Deduction}
 */
export function longWhatIf(position, gap) {
  return ruleOutEnd(position, gap, (supposed) => failsWithin(supposed, playFully, LONG_ROUNDS));
}

/**
 * Rule out the most or the least that a gap can hold, if supposing it fails.
 * @param {Position} position
 * @param {number} gap
 * @param {(supposed: Position) => boolean} fails
 */
function ruleOutEnd(position, gap, fails) {
  const least = position.least[gap];
  const most = position.most[gap];
  if (least === most) return STALLED;
  if (fails(supposing(position, gap, most))) return position.atMost(gap, most - 1);
  if (fails(supposing(position, gap, least))) return position.atLeast(gap, least + 1);
  return STALLED;
}

/**
 * Find the smallest group that no open gap or bridge joins to the rest, if there is one.
 * @param {Position} position
 * @param {number} [without] A gap to leave out.
 */
export function strandedGroup({ network, most }, without) {
  const groups = network.groups(without === undefined ? most : most.with(without, 0));
  return groups.length > 1 ? groups.sort((a, b) => a.length - b.length)[0] : null;
}

/**
 * Find the group of `start` if, with these gaps filled, it is finished but not everything.
 * @param {Position} position
 * @param {number} start
 * @param {number[]} [filled]
 */
export function closedGroup(position, start, filled = []) {
  const { network } = position;
  const group = [start];
  for (const island of group) {
    let needs = position.needs[island];
    for (const gap of filled) {
      if (network.gaps[gap].includes(island)) needs -= position.roomIn(gap);
    }
    if (needs > 0) return null;
    for (const gap of network.gapsAt[island]) {
      const neighbour = network.across(gap, island);
      const joined = position.least[gap] > 0 || filled.includes(gap);
      if (joined && !group.includes(neighbour)) group.push(neighbour);
    }
  }
  return group.length < network.islands.length ? group : null;
}

/**
 * @param {Position} position
 * @param {number} gap
 * @param {number} count
 */
export function supposing(position, gap, count) {
  const supposed = position.copy();
  supposed.atLeast(gap, count);
  supposed.atMost(gap, count);
  return supposed;
}

/** @param {Position} supposed */
export function goesWrong(supposed) {
  return failsWithin(supposed, playRound, WHAT_IF_ROUNDS);
}

/** @param {Position} position */
function playRound(position) {
  const closed = position.changed.some(
    (changed, island) => changed && closedGroup(position, island),
  );
  return closed ? BROKEN : COUNTING.sweep(position);
}

/** @param {Position} position */
function playFully(position) {
  const step = playRound(position);
  if (step !== STALLED) return step;
  if (strandedGroup(position)) return BROKEN;
  return Math.max(...CONNECTIVITY.map((technique) => technique.sweep(position)));
}

/** @type {Deduction} */
function count(position, island) {
  const step = noOverfilling(position, island);
  return step === BROKEN ? step : Math.max(step, littleToSpare(position, island));
}

/** @param {Position} position */
export function unfinishedIslands(position) {
  return position.network.islands.filter((island) => position.needs[island] > 0);
}

/** A deduction, and the islands or gaps that it is worth trying on. */
export class Technique {
  /**
   * @param {Deduction} deduce
   * @param {(position: Position) => number[]} subjects
   */
  constructor(deduce, subjects) {
    this.deduce = deduce;
    this.subjects = subjects;
  }

  /** @param {Position} position */
  sweep = (position) => {
    let step = STALLED;
    for (const subject of this.subjects(position)) {
      step = Math.max(step, this.deduce(position, subject));
      if (step === BROKEN) break;
    }
    return step;
  };
}

const COUNTING = new Technique(count, (position) => position.takeChanged());
export const CONNECTIVITY = [
  new Technique(noClosedGroup, (position) => position.openGaps()),
  new Technique(deadEnds, unfinishedIslands),
];
export const WHAT_IF = new Technique(whatIf, (position) => position.openGaps());

export const TIERS = {
  easy: [COUNTING.sweep],
  medium: CONNECTIVITY.map((technique) => technique.sweep),
  hard: [WHAT_IF.sweep],
};

// Other people's puzzles may ask for more.
export const ONLY_LINK = new Technique(onlyLink, (position) => position.openGaps());
export const LONG_WHAT_IF = new Technique(longWhatIf, (position) => position.openGaps());

/** @param {Puzzle} puzzle */
export function solve(puzzle) {
  const position = new Position(networkOf(puzzle), numbersOf(puzzle));
  const tier = grade(position, {
    ...TIERS,
    hard: [ONLY_LINK.sweep, WHAT_IF.sweep, LONG_WHAT_IF.sweep],
  });
  const answer = answerOf(puzzle, position.least);
  // Counting can decide every gap without noticing that the islands fall apart.
  return tier && !check(puzzle, answer) ? { tier, answer } : { tier: null, answer: null };
}
