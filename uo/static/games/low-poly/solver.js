/**
 * Deductions, each made by looking at one dot and the panes that meet there.
 *
 * None of them looks for contradictions. Each holds in every solution, so a finished position
 * that passes `check` is the only solution, and one that fails it shows that there is none.
 */

import { grade, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { layoutOf } from "./layout.js";
import { Position } from "./position.js";
import { check } from "./rules.js";
import { answerOf, DRAWN, RULED_OUT } from "./state.js";

/** @import { Cut, Pane, Puzzle } from "./layout.js" */

/**
 * @typedef {[guide: number, value: number][]} Verdicts The values that open guides must take.
 * @typedef {(position: Position, dot: number) => Verdicts} Deduction
 */

// Two dots' counts of lines travel as the digits of one number, so that they add up together.
export const COUNT_BASE = 1024;

/**
 * @param {number[]} guides
 * @param {number} value
 * @returns {Verdicts}
 */
function all(guides, value) {
  return guides.map((guide) => [guide, value]);
}

/**
 * A guide that crosses a drawn line is out.
 * @type {Deduction}
 */
export function crossed(position, dot) {
  const { layout, state } = position;
  const guides = position
    .openAmong(layout.guidesAt[dot])
    .filter((guide) => layout.rivals[guide].some((rival) => state[rival] === DRAWN));
  return all(guides, RULED_OUT);
}

/**
 * A dot that has all its lines takes no more.
 * @type {Deduction}
 */
export function fullDot(position, dot) {
  if (position.needs[dot] !== 0) return [];
  return all(position.openAmong(position.layout.guidesAt[dot]), RULED_OUT);
}

/**
 * A guide that nothing can cross any more is needed to cut its pane.
 * @type {Deduction}
 */
export function noRival(position, dot) {
  const { layout, state } = position;
  const guides = position
    .openAmong(layout.guidesAt[dot])
    .filter((guide) => layout.rivals[guide].every((rival) => state[rival] === RULED_OUT));
  return all(guides, DRAWN);
}

/**
 * A dot with just as many guides left as it needs lines takes them all.
 * @type {Deduction}
 */
export function needsAll(position, dot) {
  const left = position.openAmong(position.layout.guidesAt[dot]);
  return position.needs[dot] === left.length ? all(left, DRAWN) : [];
}

/**
 * Draw the guides that all of these cuts use, and rule out those that none does.
 * @param {Position} position
 * @param {Pane} pane
 * @param {Cut[]} cuts
 */
function agreed(position, pane, cuts) {
  return position.openAmong(pane.guides).flatMap((guide) => {
    const uses = cuts.filter((cut) => cut.includes(guide)).length;
    return uses === 0 || uses === cuts.length ? all([guide], uses ? DRAWN : RULED_OUT) : [];
  });
}

/**
 * A guide after which its pane cannot be finished is out.
 * @type {Deduction}
 */
export function deadEnd(position, dot) {
  const panes = position.layout.panesAt[dot];
  return panes.flatMap((pane) => agreed(position, pane, position.cuts(pane)));
}

/**
 * Count the lines that a cut gives each of `dots`.
 * @param {Position} position
 * @param {Cut} cut
 * @param {number[]} dots
 */
export function share({ layout }, cut, dots) {
  return packed(dots.map((dot) => cut.filter((g) => layout.guides[g].includes(dot)).length));
}

/** @param {number[]} counts */
function packed(counts) {
  return counts.reduce((sum, count, i) => sum + count * COUNT_BASE ** i, 0);
}

/**
 * Find everything that some panes can give `dots` between them.
 * @param {Position} position
 * @param {Pane[]} panes
 * @param {number[]} dots
 */
export function totals(position, panes, dots) {
  let sums = new Set([0]);
  for (const pane of panes) {
    const choices = position.cuts(pane).map((cut) => share(position, cut, dots));
    sums = new Set([...sums].flatMap((total) => choices.map((choice) => total + choice)));
  }
  return sums;
}

/**
 * Keep the cuts that let the panes round these dots give each exactly what it needs.
 * @param {Position} position
 * @param {number[]} dots
 */
export function weigh(position, dots) {
  const panes = position.openPanes(dots);
  const needed = packed(dots.map((dot) => position.needs[dot] ?? 0));
  return panes.flatMap((pane, index) => {
    const fromOthers = totals(position, panes.toSpliced(index, 1), dots);
    const fitting = position
      .cuts(pane)
      .filter((cut) => fromOthers.has(needed - share(position, cut, dots)));
    return agreed(position, pane, fitting);
  });
}

/**
 * A pane must give a dot what the dot's other panes cannot, and no more than they leave.
 * @type {Deduction}
 */
export function paneShares(position, dot) {
  return position.needs[dot] ? weigh(position, [dot]) : [];
}

/**
 * List the unfinished numbers that share an unfinished pane with this one.
 * @param {Position} position
 * @param {number} dot
 */
export function partners(position, dot) {
  if (!position.needs[dot]) return [];
  const corners = new Set(position.openPanes([dot]).flatMap((pane) => pane.corners));
  return [...corners].filter((other) => other !== dot && position.needs[other]);
}

/**
 * The panes that two numbers share must suit both at once.
 * @type {Deduction}
 */
export function twoDots(position, dot) {
  return partners(position, dot).flatMap((partner) => weigh(position, [dot, partner]));
}

/**
 * Make a rule that tries a deduction wherever something has changed since it last looked.
 * @param {Deduction} deduction
 * @returns {(position: Position) => number}
 */
export function sweeping(deduction) {
  let seen = 0;
  return (position) => {
    const dots = new Set(position.changed.slice(seen));
    seen = position.changed.length;
    for (const dot of dots) {
      for (const [guide, value] of new Map(deduction(position, dot))) position.decide(guide, value);
    }
    return position.changed.length > seen ? PROGRESS : STALLED;
  };
}

/** @param {Puzzle} puzzle */
export function solve(puzzle) {
  const position = new Position(layoutOf(puzzle));
  const tier = grade(position, {
    easy: [crossed, fullDot, noRival, needsAll].map(sweeping),
    medium: [deadEnd, paneShares].map(sweeping),
    hard: [twoDots].map(sweeping),
  });
  const answer = answerOf(puzzle, position.state);
  return tier && check(puzzle, answer) === null ? { tier, answer } : { tier: null, answer: null };
}
