/** Which puzzle to play: one that this browser has not met, or the one that a typed id names. */

import * as storage from "../../kit/lib/storage.js";
import { drawIds, fetchPuzzle } from "./shelf.js";

/** @import { Slot } from "../../kit/engines/interface.js" */

const MET_KEY = "uo:chess:met";
const MET_KEPT = 10_000;

/** @returns {string[]} The latest last. */
function met() {
  return storage.read(MET_KEY, Array.isArray) ?? [];
}

/** @param {string} id */
export function noteMet(id) {
  storage.write(MET_KEY, [...met().filter((other) => other !== id), id].slice(-MET_KEPT));
}

/**
 * Of the ids on offer take a new one, or else the one met longest ago.
 * @param {Slot} slot
 */
export async function endlessCode({ difficulty }) {
  const turns = new Map(met().map((id, turn) => [id, turn]));
  const turnOf = (/** @type {string} */ id) => turns.get(id) ?? -1;
  const [id] = (await drawIds(difficulty ?? "")).toSorted((a, b) => turnOf(a) - turnOf(b));
  if (!id) throw new RangeError("This band has no puzzles left. Try another.");
  return id;
}

/** @param {string} typed An id, or the address of its page at Lichess. */
export async function findCode(typed) {
  const { difficulty, puzzle } = await fetchPuzzle(typed.trim().replace(/^.*\/training\//, ""));
  return { size: null, difficulty, code: puzzle.id };
}
