/** From a code to a lot of the library. */

import { readLot } from "./lot.js";
import easy from "./lots/easy.js";
import hard from "./lots/hard.js";
import medium from "./lots/medium.js";
import { shortest } from "./solver.js";

/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Stream } from "../../kit/stream.js" */
/** @import { Move, Puzzle } from "./lot.js" */

/** @type {Record<string, string[]>} */
export const LOTS = { easy, medium, hard };

export const SLOTS = Object.keys(LOTS).map((difficulty) => ({ size: null, difficulty }));

/**
 * @param {Slot} slot
 * @param {Stream} stream
 * @returns {Made<Puzzle, Move[]>}
 */
export function generate({ difficulty }, stream) {
  const lot = stream.pick(LOTS[String(difficulty)]);
  const answer = shortest(readLot(lot)) ?? [];
  return { puzzle: { game: "gridlock", lot, par: answer.length }, answer };
}
