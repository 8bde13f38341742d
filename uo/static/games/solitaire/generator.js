/** From a code to a shuffled deck. */

import { slotKey } from "../../kit/engines/interface.js";
import { Stream } from "../../kit/stream.js";
import { VARIANTS } from "./position.js";

/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Move, Puzzle } from "./position.js" */

/**
 * @param {Slot} slot
 * @param {string} code
 * @returns {Made<Puzzle, Move[]>}
 */
export function shuffle(slot, code) {
  const variant = slotKey(slot);
  const stream = new Stream(`solitaire|${variant}|${code}`);
  const deck = stream.shuffle([...Array(VARIANTS[variant].cards).keys()]);
  return { puzzle: { game: "solitaire", variant, deck }, answer: [] };
}
