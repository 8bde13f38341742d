/** Where unfinished puzzles come from: this browser's saves. No other module knows. */

import { isDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { loadSave, saveKey } from "../records/saves.js";
import { userId } from "../web/site.js";

/** @import { PuzzleName } from "../engines/interface.js" */
/** @import { Save } from "../records/saves.js" */

/**
 * @typedef {object} Unfinished
 * @property {string} key
 * @property {string} slug
 * @property {PuzzleName} name
 * @property {string | null} day The day whose daily it is.
 * @property {number} seconds
 * @property {number} at When it was last open.
 */

const SAVE_KEY = /^uo:save:([^:]+):(\d+)?\/?([^:]*):(\d+):([^:@]+)(?::([^:@]+))?(?:@\d+)?$/;

/**
 * List the puzzles that this visitor has begun and not ended, the latest first.
 * @param {string[]} slugs
 * @returns {Promise<Unfinished[]>}
 */
export async function unfinishedIn(slugs) {
  return slugs
    .flatMap((slug) => storage.keysFrom(storage.saveKeyOf([slug, ""])))
    .flatMap((key) => unfinishedAt(key) ?? [])
    .sort((a, b) => b.at - a.at);
}

/**
 * Throw a board away, and return what brings it back.
 * @param {Unfinished} unfinished
 * @returns {Promise<() => Promise<void>>}
 */
export async function discard({ key }) {
  // Another tab may have finished it since it was listed.
  const save = unfinishedAt(key) && loadSave(key);
  if (save) storage.remove(key);
  return async () => {
    if (save && !loadSave(key)) storage.write(key, save);
  };
}

/**
 * @param {string} key
 * @returns {Unfinished | null}
 */
function unfinishedAt(key) {
  const [, slug, size, difficulty, engine, code, day = null] = SAVE_KEY.exec(key) ?? [];
  const save = slug && (day === null || isDay(day)) ? loadSave(key) : null;
  if (!save || save.outcome || !isBegun(save)) return null;
  const slot = { size: size ? Number(size) : null, difficulty: difficulty || null };
  const name = { ...slot, engine: Number(engine), code };
  // A guest's board is open to whoever signs in. An account's is for that account alone.
  const isTheirs = (save.player ?? userId) === userId && saveKey(slug, name, day) === key;
  if (!isTheirs) return null;
  return { key, slug, name, day, seconds: Math.floor(save.milliseconds / 1000), at: save.at };
}

/**
 * A board that was only looked at has a save too, for its time.
 * @param {Save} save
 */
function isBegun({ log, hints, mistakes }) {
  return log.length + hints + mistakes > 0;
}
