/** A guest's results of every kind, kept as the referee keeps an account's. */

import { isDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { isPlayed } from "../scoring/definitions.js";
import { hearDailies } from "../web/today.js";

/** @import { GameInfo } from "../play/choice.js" */

/**
 * @typedef {object} GuestResult
 * @property {string} code
 * @property {string} b The slot.
 * @property {number | null} s The seconds, or null if it was lost or given up.
 * @property {string | null} day The day whose streak it may join, or null if there is none: it was
 *   not a daily on its day or, in a game with no daily, the site was out of reach.
 * @property {boolean} [a] Whether it was aided. A result may not say.
 * @property {string} [daily] The day whose daily it is.
 * @property {number} [engine]
 * @property {string} [picture] Its id in the library, since many codes lead to one picture.
 */

const RESULTS_KEPT = 2000;

/** @param {string} slug */
const keyOf = (slug) => `uo:${slug}:results`;

/** @param {any} result */
export function isGuestResult(result) {
  if (!storage.isRecord(result)) return false;
  const { code, b, s, day } = result;
  const isNamed = typeof code === "string" && typeof b === "string";
  return isNamed && (s === null || Number.isFinite(s)) && (day === null || isDay(day));
}

/**
 * List them, oldest first. A damaged one costs only itself.
 * @param {string} slug
 * @returns {GuestResult[]}
 */
export function guestResults(slug) {
  return (storage.read(keyOf(slug), Array.isArray) ?? []).filter(isGuestResult);
}

/**
 * Name what two results have in common just when they are of the same puzzle.
 * @param {GuestResult} result
 */
export function puzzleOf({ b, code, engine = 1, picture }) {
  return `${b} ${engine} ${picture ?? code}`;
}

/** @param {GuestResult} result */
export const isOnItsDay = ({ daily, day }) => daily === day;

/**
 * A go on the puzzle's own day is a record apart from any other, as it is for the referee.
 * @param {GuestResult} result
 */
function goOf(result) {
  return isOnItsDay(result) ? `${puzzleOf(result)} ${result.day}` : puzzleOf(result);
}

/**
 * Add results to a list. The first on a puzzle stands, but never blocks that puzzle on its day.
 * @param {GuestResult[]} standing
 * @param {GuestResult[]} others
 */
export function mergeGuestResults(standing, others) {
  const met = new Set(standing.flatMap((result) => [puzzleOf(result), goOf(result)]));
  const added = others.filter((result) => !met.has(goOf(result)));
  return [...standing, ...added].slice(-RESULTS_KEPT);
}

/**
 * Store a result, and tell whether it counts as played.
 * @param {GameInfo} gameInfo
 * @param {GuestResult} result
 */
export function addGuestResult({ slug, judgedBy, dayFrom }, result) {
  const earlier = guestResults(slug);
  const merged = mergeGuestResults(earlier, [result]);
  if (merged.at(-1) !== result) return false;
  storage.write(keyOf(slug), merged);
  if (dayFrom) dateResult(slug, dayFrom, result);
  const isRepeat = earlier.some((each) => puzzleOf(each) === puzzleOf(result));
  return isPlayed(judgedBy, isRepeat);
}

/**
 * In a game with no daily, date a stored result once the site has said which day it is.
 * @param {string} slug
 * @param {string} dayFrom
 * @param {GuestResult} result
 */
async function dateResult(slug, dayFrom, result) {
  const heard = await hearDailies(dayFrom, null).catch(() => null);
  const results = guestResults(slug);
  const added = results.find((each) => goOf(each) === goOf(result));
  if (!heard || !added) return;
  added.day ??= heard.date;
  storage.write(keyOf(slug), results);
}

/**
 * @param {GameInfo} gameInfo
 * @param {GuestResult} result
 */
export function dropGuestResult({ slug }, result) {
  const others = guestResults(slug).filter((each) => goOf(each) !== goOf(result));
  storage.write(keyOf(slug), others);
}
