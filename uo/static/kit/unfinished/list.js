/** Where unfinished puzzles come from: this browser's saves, and the account's list. */

import { isDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { loadSave, saveKey } from "../records/saves.js";
import { userId } from "../web/site.js";

/** @import { PuzzleName } from "../engines/interface.js" */
/** @import { Bookmark, Save } from "../records/saves.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} slug
 * @property {PuzzleName} name
 * @property {string | null} day The day whose daily it is.
 *
 * @typedef {Puzzle & {key: string, seconds: number, at: number}} Unfinished
 *   `at` is when it was last open.
 * @typedef {Bookmark & Omit<Unfinished, "name" | "day">} UnfinishedGiven
 */

const SAVE_KEY = /^uo:save:([^:]+):(\d+)?\/?([^:]*):(\d+):([^:@]+)(?::([^:@]+))?(?:@\d+)?$/;

/**
 * List the puzzles that this visitor has begun and not ended, the latest first.
 * @param {string[]} slugs
 * @returns {Promise<Unfinished[]>}
 */
export async function unfinishedIn(slugs) {
  if (!userId) return unfinishedHere(slugs);
  const { withAccounts } = await import("../attempts/listing.js");
  return withAccounts(unfinishedHere(slugs), slugs);
}

/**
 * List those whose boards this browser has, with no wait for the network.
 * @param {string[]} slugs
 */
export function unfinishedHere(slugs) {
  return slugs
    .flatMap((slug) => storage.keysFrom(storage.saveKeyOf([slug, ""])))
    .flatMap((key) => unfinishedAt(key) ?? [])
    .sort((a, b) => b.at - a.at);
}

/**
 * List those that were given whole. Only this browser has their boards.
 * @param {string[]} slugs
 * @returns {UnfinishedGiven[]}
 */
export function unfinishedGiven(slugs) {
  return slugs.flatMap((slug) =>
    storage.keysFrom(storage.saveKeyOf(["given", slug, ""])).flatMap((key) => {
      const save = loadSave(key);
      if (!save?.bookmark || !isUnfinished(save)) return [];
      return { ...save.bookmark, slug, key, ...timesOf(save) };
    }),
  );
}

/**
 * Throw a board away, and return what brings it back.
 * @param {Unfinished | UnfinishedGiven} unfinished
 * @returns {Promise<() => Promise<void>>}
 */
export async function discard(unfinished) {
  if (userId && "name" in unfinished) {
    return (await import("../attempts/listing.js")).discardEverywhere(unfinished);
  }
  const { key } = unfinished;
  // Another tab may have finished it since it was listed.
  const found = loadSave(key);
  const save = found && isUnfinished(found) ? found : null;
  if (save) storage.remove(key);
  return async () => {
    if (save && !loadSave(key)) storage.write(key, save);
  };
}

/**
 * @param {string} key A save's.
 * @returns {Puzzle | null}
 */
export function puzzleAt(key) {
  const [, slug, size, difficulty, engine, code, day = null] = SAVE_KEY.exec(key) ?? [];
  if (!slug || (day !== null && !isDay(day))) return null;
  const slot = { size: size ? Number(size) : null, difficulty: difficulty || null };
  return { slug, name: { ...slot, engine: Number(engine), code }, day };
}

/**
 * @param {string} found
 * @returns {Unfinished | null}
 */
function unfinishedAt(found) {
  const puzzle = puzzleAt(found);
  const save = puzzle && loadSave(found);
  if (!save || !isUnfinished(save)) return null;
  const key = saveKey(puzzle.slug, puzzle.name, puzzle.day);
  return { ...puzzle, key, ...timesOf(save) };
}

/** @param {Save} save */
function timesOf({ milliseconds, at }) {
  return { seconds: Math.floor(milliseconds / 1000), at };
}

/**
 * A board that was only looked at has a save too, for its time.
 * @param {Save} save
 */
function isUnfinished({ outcome, player, log, hints, mistakes }) {
  return !outcome && (player ?? null) === userId && log.length + hints + mistakes > 0;
}
