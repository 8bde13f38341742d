/** What a guest has solved in this browser: the log of days, archive marks, pictures, best times. */

import { addDays, isDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { streak } from "../scoring/streaks.js";

/**
 * @typedef {object} Entry
 * @property {number | null} s The seconds.
 * @property {string} b The slot whose leaderboard it is on.
 * @property {boolean} [a] Whether it was aided. An entry may not say.
 * @property {true} [c] Set for a clean solve, in a game that counts those.
 *
 * @typedef {Record<string, Record<string, Entry>>} DayLog By game, then by day.
 */

const LOG_KEY = "uo:dailies";
/** Keys that are the signed-in player's, and go when they do. */
export const ACCOUNT_PREFIX = "uo:account:";
const DAYS_KEPT = 800;
const PICTURES_KEPT = 2000;

/** @param {unknown} entry */
export function isEntry(entry) {
  return storage.isRecord(entry) && (entry.s === null || Number.isFinite(entry.s));
}

/**
 * A browser may hold entries that name an account, as `u` or `by`. They are no guest's.
 * @param {object} entry
 */
export const isAnAccounts = (entry) => "u" in entry || "by" in entry;

/** @returns {DayLog} As it was stored, with whatever damage it has. */
function storedDayLog() {
  return storage.read(LOG_KEY, (log) => storage.isRecord(log.items))?.items ?? {};
}

/**
 * Read the dailies that were solved on their own day. A damaged entry costs only itself.
 * @returns {DayLog}
 */
export function readDayLog() {
  const sound = Object.entries(storedDayLog()).map(([slug, days]) => {
    const entries = Object.entries(storage.isRecord(days) ? days : {});
    const kept = entries.filter(
      ([day, entry]) => isDay(day) && isEntry(entry) && !isAnAccounts(entry),
    );
    return [slug, Object.fromEntries(kept)];
  });
  return Object.fromEntries(sound);
}

/**
 * List the days with any daily solved.
 * @param {DayLog} log
 */
export function loggedDays(log) {
  return [...new Set(Object.values(log).flatMap((days) => Object.keys(days ?? {})))];
}

/**
 * Add to the log. The first time for a day stands.
 * @param {DayLog} solves
 * @param {string} today
 */
export function addToDayLog(solves, today) {
  const log = readDayLog();
  for (const [slug, days] of Object.entries(solves)) log[slug] = { ...days, ...log[slug] };
  const running = streak(loggedDays(log), today);
  const streakFrom = addDays(today, -running);
  for (const days of Object.values(log)) {
    for (const day of Object.keys(days).sort().slice(0, -DAYS_KEPT)) {
      if (day < streakFrom) delete days[day];
    }
  }
  return storage.write(LOG_KEY, { items: log });
}

/** @param {(slug: string, day: string, entry: Entry) => boolean} shouldGo */
export function dropFromDayLog(shouldGo) {
  const log = storedDayLog();
  let hasChanged = false;
  for (const [slug, days] of Object.entries(log)) {
    for (const [day, entry] of Object.entries(days ?? {})) {
      if (!isEntry(entry) || !shouldGo(slug, day, entry)) continue;
      delete days[day];
      hasChanged = true;
    }
  }
  if (!hasChanged) return;
  if (loggedDays(log).length > 0) storage.write(LOG_KEY, { items: log });
  else storage.remove(LOG_KEY);
}

/**
 * List the days whose daily has been solved, on the day or since.
 * @param {string} slug
 * @returns {string[]}
 */
export function solvedDailies(slug) {
  return (storage.read(`uo:${slug}:dailies`, Array.isArray) ?? []).filter(isDay);
}

/**
 * @param {string} slug
 * @param {string[]} days
 */
export function markDailiesSolved(slug, days) {
  storage.write(`uo:${slug}:dailies`, [...new Set([...solvedDailies(slug), ...days])].sort());
}

/**
 * List the ids of the library's puzzles that have been solved at a slot, the latest last.
 * @param {string} slug
 * @param {string} slot
 * @returns {string[]}
 */
export function solvedPictures(slug, slot) {
  return storage.read(`uo:${slug}:pictures:${slot}`, Array.isArray) ?? [];
}

/**
 * @param {string} slug
 * @param {string} slot
 * @param {string} id
 */
export function markPictureSolved(slug, slot, id) {
  const others = solvedPictures(slug, slot).filter((each) => each !== id);
  storage.write(`uo:${slug}:pictures:${slot}`, [...others, id].slice(-PICTURES_KEPT));
}

/**
 * @param {string} slug
 * @param {string} slot
 * @returns {number | null} The best unaided time.
 */
export function bestTime(slug, slot) {
  const best = storage.read(`uo:${slug}:bests`)?.[slot];
  return Number.isFinite(best) ? best : null;
}

/**
 * Note an unaided time, and tell whether it beats an earlier best.
 * @param {string} slug
 * @param {string} slot
 * @param {number} seconds
 */
export function noteTime(slug, slot, seconds) {
  const key = `uo:${slug}:bests`;
  const best = bestTime(slug, slot);
  storage.write(key, { ...storage.read(key), [slot]: Math.min(seconds, best ?? seconds) });
  return best !== null && seconds < best;
}
