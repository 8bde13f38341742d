/** What this browser has solved: the log of days, archive marks, pictures, best times. Never sent. */

import { addDays, isDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { streak } from "../scoring/streaks.js";

/**
 * @typedef {object} Entry
 * @property {number | null} s The seconds.
 * @property {string} b The slot whose leaderboard it is on.
 * @property {boolean} [a] Whether it was aided. An entry may not say.
 * @property {true} [c] Set for a clean solve, in a game that counts those.
 * @property {number} [u] The account that it came from, if it was not solved in this browser.
 * @property {number} [by] The account that solved it in this browser.
 *
 * @typedef {Record<string, Record<string, Entry>>} DayLog By game, then by day.
 * @typedef {{user: number, items: DayLog, struck: Record<string, string[]>}} AccountLog
 */

const LOG_KEY = "uo:dailies";
/** Whose solves the log holds, and in `edition` which version of that account's history. */
const ACCOUNT_KEY = "uo:dailies:account";
const DAYS_KEPT = 800;
const PICTURES_KEPT = 2000;

/** @param {unknown} entry */
export function isEntry(entry) {
  return storage.isRecord(entry) && (entry.s === null || Number.isFinite(entry.s));
}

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
    const kept = entries.filter(([day, entry]) => isDay(day) && isEntry(entry));
    return [slug, Object.fromEntries(kept)];
  });
  return Object.fromEntries(sound);
}

/**
 * List the days with any daily solved.
 * @param {DayLog} log
 */
export function loggedDays(log) {
  return [...new Set(Object.values(log).flatMap(Object.keys))];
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

/**
 * Every page calls this, so it leaves the slow check of each date to `readDayLog`.
 * @param {(slug: string, day: string, entry: Entry) => boolean} shouldGo
 */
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
  if (hasChanged) storage.write(LOG_KEY, { items: log });
}

/**
 * Note that an account's solves are joining the log, and name the version of them that it holds.
 * @param {number} user
 * @returns {string | null}
 */
export function admitAccount(user) {
  forgetOtherAccounts(user);
  const held = storage.read(ACCOUNT_KEY);
  if (!held) storage.write(ACCOUNT_KEY, { user, edition: null });
  return held?.edition ?? null;
}

/**
 * Replace what came from the account. A solve that staff have struck goes, wherever it came from.
 * @param {AccountLog} log
 * @param {string} historyVersion
 * @param {string} today
 */
export function takeAccountLog({ user, items, struck }, historyVersion, today) {
  dropFromDayLog((slug, day, entry) => "u" in entry || struck[slug]?.includes(day));
  for (const entry of Object.values(items).flatMap(Object.values)) entry.u = user;
  addToDayLog(items, today);
  storage.write(ACCOUNT_KEY, { user, edition: historyVersion });
}

/**
 * Solves that came from an account leave the log with it, however its session ended. Those that it
 * made here stay until another account signs in.
 * @param {number | null} user Who is signed in now.
 */
export function forgetOtherAccounts(user) {
  const isAnother = (/** @type {number | undefined} */ id) => id !== undefined && id !== user;
  dropFromDayLog((_slug, _day, { u, by }) => isAnother(u) || (user !== null && isAnother(by)));
  if (storage.read(ACCOUNT_KEY)?.user !== user) storage.remove(ACCOUNT_KEY);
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

/**
 * Take back a best time that turned out not to count.
 * @param {string} slug
 * @param {string} slot
 * @param {number} seconds
 * @param {number | null} standing The best that does count, if there is one.
 */
export function withdrawTime(slug, slot, seconds, standing) {
  if (bestTime(slug, slot) !== seconds) return;
  const key = `uo:${slug}:bests`;
  storage.write(key, { ...storage.read(key), [slot]: standing ?? undefined });
}
