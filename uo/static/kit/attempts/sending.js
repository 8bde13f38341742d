/** Sending all the play that the account has yet to get, from whichever page is open. */

import * as storage from "../lib/storage.js";
import { loadSave, saveKey } from "../records/saves.js";
import { puzzleAt } from "../unfinished/list.js";
import { userId } from "../web/site.js";
import { Attempt, DISCARD_PREFIX } from "./attempt.js";
import { sendPreferences } from "./preferences.js";

/** @import { Puzzle } from "../unfinished/list.js" */

const FIRST_RETRY_MILLISECONDS = 3000;
const LONGEST_RETRY_MILLISECONDS = 120_000;

/** @type {Map<string, Attempt>} */
const attempts = new Map();
let retryDelay = FIRST_RETRY_MILLISECONDS;
let retryTimeout = 0;

/**
 * A page has one `Attempt` a puzzle, so that its requests never race each other.
 * @param {Puzzle} puzzle
 */
export function attemptAt(puzzle) {
  const key = saveKey(puzzle.slug, puzzle.name, puzzle.day);
  const attempt = attempts.get(key) ?? new Attempt(key, puzzle);
  attempts.set(key, attempt);
  return attempt;
}

export async function sendUnsent() {
  clearTimeout(retryTimeout);
  retryTimeout = 0;
  for (const puzzle of unsentPuzzles()) {
    if (!(await attemptAt(puzzle).sync())) return retryLater();
  }
  if (!(await sendPreferences())) return retryLater();
  retryDelay = FIRST_RETRY_MILLISECONDS;
}

export function retryLater() {
  if (retryTimeout) return;
  retryTimeout = setTimeout(sendUnsent, retryDelay);
  retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY_MILLISECONDS);
}

/** List the keys of this player's boards that are discarded here, and not yet in the account. */
export function discardedKeys() {
  const keys = storage.keysFrom(DISCARD_PREFIX).filter((key) => key.endsWith(`@${userId}`));
  return keys.map((key) => key.slice(DISCARD_PREFIX.length));
}

/** The latest come first, since those are what another device is waiting for. */
function unsentPuzzles() {
  const unsent = storage
    .keysFrom(storage.saveKeyOf([]))
    .map((key) => ({ key, save: loadSave(key) }))
    .filter(({ save }) => save?.player === userId && !save.isSent)
    .sort((a, b) => (b.save?.at ?? 0) - (a.save?.at ?? 0));
  return [...discardedKeys(), ...unsent.map(({ key }) => key)].flatMap(
    (key) => puzzleAt(key) ?? [],
  );
}
