/** A puzzle's progress, as this browser keeps it. */

import { slotKey } from "../engines/slots.js";
import * as storage from "../lib/storage.js";
import { userId } from "../web/site.js";

/** @import { PuzzleName } from "../engines/interface.js" */
/** @import { Played } from "../play/history.js" */

/**
 * @typedef {"solved" | "gave-up" | "lost"} Outcome
 *
 * @typedef {{about: string, path: string}} Bookmark `path` is from the site's root.
 *
 * @typedef {object} Progress
 * @property {number} milliseconds
 * @property {number} hints
 * @property {import("../play/held-hint.js").HeldHint | null} [hint] The last one given.
 * @property {number} mistakes
 * @property {string[]} [wrongMoves] The names of those mistakes.
 * @property {Outcome | null} outcome
 * @property {Ending | null} ending
 * @property {number | null} [player] Who was signed in when it was last played.
 * @property {number} [checkpointsSet] Tells which of two devices' checkpoints is the later.
 * @property {string} [device] What it was last played on, in the account's copy.
 * @property {Bookmark} [bookmark] For a puzzle that was given whole, which its key cannot name.
 * @property {true} [isSent] Set while the account has all of it.
 *
 * @typedef {object} Ending What was worked out once, when the puzzle was finished.
 * @property {boolean} onTheDay
 * @property {boolean} best Whether it beat the player's earlier times at its slot.
 * @property {number | null} user Who it was sent for, or null if it has not been.
 * @property {true} [isFromResult] Set if the board was not played here, but made from a result.
 * @property {true} [isHeard] Set once the site has answered.
 * @property {true} [overruled] Set for a solve that was struck, or of a puzzle that the account
 *   had given up.
 *
 * @typedef {Played & Progress & {format: number, revision: number, at: number}} Save
 *   `revision` counts changes, so that tabs can tell which is ahead. `at` only orders pruning.
 */

export const FORMAT = 1;
const SAVES_KEPT = 150;

/**
 * A daily's key has its day too, so that meeting the same puzzle in Endless is another game.
 * An account's ends in its id. A board of one's that is found under a guest's key moves to its own.
 * @param {string} slug
 * @param {PuzzleName} name
 * @param {string | null} day
 */
export function saveKey(slug, name, day) {
  return playersKey([slug, slotKey(name), name.engine, name.code, ...(day ? [day] : [])]);
}

/**
 * A puzzle that was given whole has no code, and so no attempt in the account.
 * @param {string} slug
 * @param {string} id
 */
export function givenSaveKey(slug, id) {
  return playersKey(["given", slug, id]);
}

/** @param {(string | number)[]} parts */
function playersKey(parts) {
  const guests = storage.saveKeyOf(parts);
  const found = loadSave(guests);
  if (found?.player) {
    const owners = `${guests}@${found.player}`;
    storage.remove(guests);
    if (!loadSave(owners)) storage.write(owners, found);
  }
  return userId ? `${guests}@${userId}` : guests;
}

/** @param {any} list */
const areWhole = (list) => list.every(Number.isInteger);

/** @param {any} step */
const wordsOfStep = ({ text, spoken = "", marks, reasons }) => [text, spoken, ...marks, ...reasons];

/** @param {any} hint */
function isSoundHint({ text, reasons, targets, changes, from, whatIf = [] }) {
  const told = [text, ...reasons, ...targets, ...whatIf.flatMap(wordsOfStep)];
  return told.every((words) => typeof words === "string") && [from, ...changes].every(areWhole);
}

/**
 * A path that began with a slash would lead off the site.
 * @param {any} bookmark
 */
function isSoundBookmark({ about, path }) {
  return typeof about === "string" && typeof path === "string" && /^[a-z]/.test(path);
}

/** @param {any} save */
export function isSoundSave(save) {
  const moves = [...save.undos, ...save.redos];
  return (
    save.format === FORMAT &&
    areWhole([save.revision, save.milliseconds, save.hints, save.mistakes]) &&
    Array.isArray(save.wrongMoves ?? []) &&
    [null, "solved", "gave-up", "lost"].includes(save.outcome) &&
    (!save.hint || isSoundHint(save.hint)) &&
    (!save.bookmark || isSoundBookmark(save.bookmark)) &&
    (save.ending === null || storage.isRecord(save.ending)) &&
    [save.state, save.checkpoint ?? [], ...save.log, ...moves.flat()].every(areWhole)
  );
}

/**
 * @param {string} key
 * @param {number} [stateLength] If given, a save of any other board is set aside.
 * @returns {Save | null}
 */
export function loadSave(key, stateLength) {
  const fits = (/** @type {Save} */ save) =>
    save.state.length === (stateLength ?? save.state.length);
  return storage.read(key, (save) => isSoundSave(save) && fits(save));
}

/** Keep storage from filling. What was solved is on record apart from its board. */
export function pruneSaves() {
  const keys = storage.savesLeastNeededFirst();
  for (const key of keys.slice(0, Math.max(0, keys.length - SAVES_KEPT))) {
    if (storage.read(key).outcome) storage.remove(key);
  }
}
