/**
 * Where puzzles come from. No other module knows, so the static export replaces only this one.
 * It is loaded by the page, by the Worker and by Node, so it touches neither document nor storage.
 */

/** @import { Made } from "../../kit/engines/interface.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** @typedef {Made<Puzzle, Answer> & {difficulty: string}} Found A puzzle, with its band. */

const API = new URL("../../../../games/chess/api/", import.meta.url);
const PATIENCE_MILLISECONDS = 15_000;

/**
 * @param {string} id
 * @returns {Promise<Found>} Rejects with a RangeError that a player can read.
 */
export async function fetchPuzzle(id) {
  if (API.protocol === "file:") return (await import("./bundle.js")).readFromCheckout(id);
  return ask("puzzle/", { code: id });
}

/**
 * List some ids of a band, at random.
 * @param {string} band
 * @returns {Promise<string[]>}
 */
export async function drawIds(band) {
  return (await ask("draw/", { slot: band })).codes;
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
async function ask(path, query) {
  const reply = await fetch(`${API}${path}?${new URLSearchParams(query)}`, {
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  }).catch(() => null);
  const body = await reply?.json().catch(() => null);
  if (!reply || !body) throw new RangeError("New chess puzzles need a connection.");
  if (!reply.ok) throw new RangeError(body.error);
  return body;
}
