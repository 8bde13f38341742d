/** Broken rules, found as the player plays. */

import { counted } from "../../kit/lib/words.js";
import { layoutOf } from "./layout.js";
import { dotPart, guidePart } from "./parts.js";
import { Position } from "./position.js";
import { answerOf, DRAWN } from "./state.js";
import { whereabouts } from "./wording.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./layout.js" */

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
function crossings(puzzle, state) {
  const { rivals } = layoutOf(puzzle);
  return answerOf(puzzle, state).flatMap((guide) =>
    rivals[guide]
      .filter((rival) => rival > guide && state[rival] === DRAWN)
      .map((rival) => ({
        text: `Two lines cross ${whereabouts(puzzle, puzzle.guides[guide])}.`,
        parts: [guide, rival].map(guidePart),
      })),
  );
}

/**
 * Only lines count against a dot: pencil marks are the player's own business.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
function unmetNumbers(puzzle, state) {
  const layout = layoutOf(puzzle);
  /** @param {number} guide */
  const isFree = (guide) => [guide, ...layout.rivals[guide]].every((g) => state[g] !== DRAWN);
  return new Position(layout, state).needs.flatMap((needs, dot) => {
    const room = layout.guidesAt[dot].filter(isFree).length;
    if (needs === null || (needs >= 0 && needs <= room)) return [];
    const fault =
      needs < 0
        ? `has ${counted(-needs, "line")} too many`
        : `needs ${counted(needs, "more line")}, but has ${counted(room, "guide")} left`;
    return { text: `A dot ${whereabouts(puzzle, [dot])} ${fault}.`, parts: [dotPart(dot)] };
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function problems(puzzle, state) {
  return [...crossings(puzzle, state), ...unmetNumbers(puzzle, state)];
}
