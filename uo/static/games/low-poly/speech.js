/** What a screen reader hears of a guide and of a move. */

import { counted } from "../../kit/lib/words.js";
import { layoutOf } from "./layout.js";
import { Position } from "./position.js";
import { DRAWN, OPEN, RULED_OUT } from "./state.js";
import { whereabouts } from "./wording.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./layout.js" */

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
export function describe(puzzle, guide, state) {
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
export function narrate(puzzle, changes, state) {
  /** @type {Record<number, string>} */
  const verbs = { [OPEN]: "Cleared", [DRAWN]: "Drew", [RULED_OUT]: "Ruled out" };
  const dots = new Set(changes.flatMap(([guide]) => puzzle.guides[guide]));
  const facts = [
    ...changes.map(([guide, value]) => `${verbs[value]} ${span(puzzle, guide)}`),
    ...counts(new Position(layoutOf(puzzle), state), [...dots]),
  ];
  return `${facts.join("; ")}.`;
}
