/** The first move of a shortest way out from here, and what it is for. */

import { capitalised } from "../../kit/lib/words.js";
import { after, blockers, cellsOf, indexOf, pathOf, RED } from "./lot.js";
import { arrowPart, bayPart, carPart, waitingPart } from "./parts.js";
import { shortest } from "./solver.js";
import { changesFor, playedOut } from "./state.js";
import { directionOf, distanceOf, nameOf } from "./wording.js";

/** @import { Hint, Part, State } from "../../kit/game.js" */
/** @import { Lot, Move, Puzzle } from "./lot.js" */
/** @typedef {{rule: string, text: string, parts: Part[]}} Purpose */

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function nextMove(puzzle, state) {
  const { lot, moves } = playedOut(puzzle, state);
  const way = shortest(lot);
  if (!way?.length) return null;
  const [letter, cells] = way[0];
  const index = indexOf(lot, letter);
  const car = lot.cars[index];
  const { rule, text, parts } = purposeOf(lot, way);
  return {
    rule,
    text: `${capitalised(text)}. Slide ${nameOf(lot, index)} ${distanceOf(car, cells)}.`,
    reasons: [carPart(car), ...parts],
    targets: [bayPart(car, lot.position[index] + cells)],
    changes: changesFor(moves, way[0]),
  };
}

/**
 * Play the rest of the way with the first car left where it is, and see what goes wrong. Something
 * must, or the way would not be the shortest: another car runs into it, or shuts it in.
 * @param {Lot} start
 * @param {Move[]} way
 * @returns {Purpose}
 */
function purposeOf(start, [first, ...rest]) {
  const mover = indexOf(start, first[0]);
  const standing = cellsOf(start.cars[mover], start.position[mover]);
  let lot = start;
  for (const [letter, cells] of rest) {
    const index = indexOf(lot, letter);
    if (index === mover) return passing(lot, mover, blockers(lot, mover, first[1] + cells)[0]);
    if (pathOf(lot, index, cells).some((cell) => standing.includes(cell))) {
      return blocking(lot, mover, index, cells);
    }
    lot = after(lot, [letter, cells]);
  }
  return { rule: "way-out", text: "nothing blocks the way out", parts: [] };
}

/**
 * @param {Lot} lot
 * @param {number} mover
 * @param {number} waiting
 * @param {number} cells How the waiting car has to move.
 * @returns {Purpose}
 */
function blocking(lot, mover, waiting, cells) {
  const car = lot.cars[waiting];
  const way = waiting === RED && cells > 0 ? "forward" : directionOf(car, cells);
  return {
    rule: "in-the-way",
    text: `${nameOf(lot, waiting)} has to go ${way}, and ${nameOf(lot, mover)} blocks it`,
    parts: [waitingPart(car), arrowPart(car, cells)],
  };
}

/**
 * @param {Lot} lot
 * @param {number} mover
 * @param {number} crossing
 * @returns {Purpose}
 */
function passing(lot, mover, crossing) {
  return {
    rule: "get-past",
    text: `${nameOf(lot, mover)} has to get past before ${nameOf(lot, crossing)} blocks its lane`,
    parts: [waitingPart(lot.cars[crossing])],
  };
}
