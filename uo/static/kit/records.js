/** What this browser has solved: the log of days, archive marks, pictures, best times. Never sent. */

import { addDays, isDay } from "./calendar.js";
import * as storage from "./storage.js";
import { streak } from "./streaks.js";

/**
 * @typedef {{s: number | null, b: string}} Entry The seconds, and the slot whose board it is on.
 * @typedef {Record<string, Record<string, Entry>>} DayLog By game, then by day.
 */

const LOG_KEY = "uo:dailies";
const DAYS_KEPT = 800;
const PICTURES_KEPT = 2000;

/**
 * Read the dailies that were solved on their own day. A damaged entry costs only itself.
 * @returns {DayLog}
 */
export function readDayLog() {
  const items = storage.read(LOG_KEY, (log) => storage.isRecord(log.items))?.items ?? {};
  const sound = Object.entries(items).map(([slug, days]) => {
    const entries = Object.entries(storage.isRecord(days) ? days : {});
    const kept = entries.filter(([day, entry]) => isDay(day) && storage.isRecord(entry));
    return [slug, Object.fromEntries(kept)];
  });
  return Object.fromEntries(sound);
}

/**
 * Add to the log. The first time for a day stands.
 * @param {DayLog} solves
 * @param {string} today
 */
export function addToDayLog(solves, today) {
  const log = readDayLog();
  for (const [slug, days] of Object.entries(solves)) log[slug] = { ...days, ...log[slug] };
  const running = streak(Object.values(log).flatMap(Object.keys), today);
  const streakFrom = addDays(today, -running);
  for (const days of Object.values(log)) {
    for (const day of Object.keys(days).sort().slice(0, -DAYS_KEPT)) {
      if (day < streakFrom) delete days[day];
    }
  }
  storage.write(LOG_KEY, { items: log });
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
 * Note an unaided time, and tell whether it beats an earlier best.
 * @param {string} slug
 * @param {string} slot
 * @param {number} seconds
 */
export function noteTime(slug, slot, seconds) {
  const key = `uo:${slug}:bests`;
  const bests = storage.read(key) ?? {};
  const best = Number.isFinite(bests[slot]) ? bests[slot] : null;
  storage.write(key, { ...bests, [slot]: Math.min(seconds, best ?? seconds) });
  return best !== null && seconds < best;
}
