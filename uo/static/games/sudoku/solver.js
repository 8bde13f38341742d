/** The techniques in their tiers. Where a tier stalls does not depend on the order of work. */

import { BROKEN, grade, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import * as chains from "./chains.js";
import { layoutOf } from "./layout.js";
import * as patterns from "./patterns.js";
import { Position } from "./position.js";
import { check } from "./rules.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Puzzle } from "./rules.js" */

/** @typedef {(position: Position) => patterns.Findings} Technique */

// A chain's length is the number of its links between partners.
export const SHORT_CHAIN = 4;

/**
 * @param {Technique} technique
 * @param {Position} position
 */
function everythingFound(technique, position) {
  /** @type {Set<number>} */
  const all = new Set();
  for (const { found } of technique(position)) for (const each of found) all.add(each);
  return all;
}

/** @type {(technique: Technique) => Rule<Position>} */
const placing = (technique) => (position) => {
  const found = everythingFound(technique, position);
  for (const candidate of found) {
    if (!position.has(candidate)) return BROKEN;
    position.place(candidate);
  }
  return found.size > 0 ? PROGRESS : STALLED;
};

/** @type {(technique: Technique) => Rule<Position>} */
const removing = (technique) => (position) => {
  const found = everythingFound(technique, position);
  for (const candidate of found) position.remove(candidate);
  return found.size > 0 ? PROGRESS : STALLED;
};

/** @type {Record<string, Rule<Position>[]>} */
export const TIERS = {
  easy: [placing(patterns.nakedSingle), placing(patterns.hiddenSingle)],
  medium: [
    removing(patterns.pointing),
    removing(patterns.claiming),
    removing((position) => patterns.nakedSet(position, 2)),
    removing((position) => patterns.hiddenSet(position, 2)),
  ],
  hard: [
    removing((position) => patterns.nakedSet(position, 3)),
    removing((position) => patterns.hiddenSet(position, 3)),
    removing((position) => patterns.fish(position, 2)),
    removing(patterns.xyWing),
    removing((position) => patterns.fish(position, 3)),
    removing(chains.colouring),
  ],
  expert: [removing((position) => chains.chain(position, SHORT_CHAIN))],
};

// Puzzles from elsewhere may need more than ours do.
const FOR_ANY_PUZZLE = { ...TIERS, expert: [...TIERS.expert, removing(chains.forcingChain)] };

/**
 * The gentlest tier that finishes a puzzle, and its answer. Both are null if none does.
 * @param {Puzzle} puzzle
 */
export function solve(puzzle) {
  const position = new Position(layoutOf(puzzle.w), puzzle.givens);
  const tier = grade(position, FOR_ANY_PUZZLE);
  // Givens that clash can still leave a digit for every cell.
  const isSolved = tier && !check(puzzle, position.digits);
  return isSolved ? { tier, answer: position.digits } : { tier: null, answer: null };
}
