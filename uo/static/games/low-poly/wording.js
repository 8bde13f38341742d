/** Saying where things are, on a board that has no rows or columns. */

import { counted } from "../../kit/words.js";
import { layoutOf } from "./layout.js";
import { Position } from "./position.js";
import { DRAWN, OPEN, RULED_OUT } from "./state.js";

/**
 * @import { Change, State } from "../../kit/game.js"
 * @import { Puzzle } from "./layout.js"
 */

const NINTHS = [
  ["at the top left", "at the top", "at the top right"],
  ["on the left", "in the middle", "on the right"],
  ["at the bottom left", "at the bottom", "at the bottom right"],
];

/**
 * `at the top left`: roughly where some dots are.
 * @param {Puzzle} puzzle
 * @param {number[]} dots
 */
export function whereabouts({ w, h, points }, dots) {
  /** @type {(axis: 0 | 1, length: number) => number} */
  const third = (axis, length) => {
    const middle = dots.reduce((sum, dot) => sum + points[dot][axis], 0) / dots.length;
    return Math.min(2, Math.floor((3 * middle) / length));
  };
  return NINTHS[third(1, h)][third(0, w)];
}

/**
 * `upper` or `left`: what tells a dot from one nearby.
 * @param {Puzzle} puzzle
 * @param {number} dot
 * @param {number} other
 */
export function sideOf({ points }, dot, other) {
  const [across, down] = [points[dot][0] - points[other][0], points[dot][1] - points[other][1]];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "upper" : "lower";
}

/**
 * Aloud, dots go by their place in reading order.
 * @param {number} dot
 */
function dotName(dot) {
  return `dot ${dot + 1}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} guide
 */
function span(puzzle, guide) {
  return puzzle.guides[guide].map(dotName).join(" to ");
}

/**
 * @param {Position} position
 * @param {number[]} dots
 */
function counts({ needs }, dots) {
  return dots.flatMap((dot) => {
    const left = needs[dot];
    if (left === null) return [];
    if (left < 0) return `${dotName(dot)} has ${counted(-left, "line")} too many`;
    return `${dotName(dot)} ${left ? `needs ${left} more` : "is full"}`;
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {number} guide
 * @param {State} state
 */
export function describeGuide(puzzle, guide, state) {
  const layout = layoutOf(puzzle);
  /** @param {number} each */
  const status = (each) => ["open", "drawn", "ruled out"][state[each]];
  const ends = puzzle.guides[guide];
  const facts = [
    `Guide from ${span(puzzle, guide)}, ${whereabouts(puzzle, ends)}, ${status(guide)}`,
    ...counts(new Position(layout, state), ends),
    ...layout.rivals[guide].map((rival) => `crosses ${span(puzzle, rival)}, ${status(rival)}`),
  ];
  return `${facts.join("; ")}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Change[]} changes
 * @param {State} state
 */
export function narrateMove(puzzle, changes, state) {
  /** @type {Record<number, string>} */
  const verbs = { [OPEN]: "Cleared", [DRAWN]: "Drew", [RULED_OUT]: "Ruled out" };
  const dots = new Set(changes.flatMap(([guide]) => puzzle.guides[guide]));
  const facts = [
    ...changes.map(([guide, value]) => `${verbs[value]} ${span(puzzle, guide)}`),
    ...counts(new Position(layoutOf(puzzle), state), [...dots]),
  ];
  return `${facts.join("; ")}.`;
}
