/** A guest's results in a game with no daily, which the log of days has no place for. Never sent. */

import { isDay } from "./calendar.js";
import { slotKey } from "./engine/slots.js";
import * as storage from "./storage.js";
import { hearDailies } from "./today.js";

/** @import { PuzzleName } from "./engine/interface.js" */
/** @import { Declared } from "./play/choice.js" */

/**
 * @typedef {object} GuestResult
 * @property {string} code
 * @property {string} b The slot.
 * @property {number | null} s The seconds, or null if it was lost or given up.
 * @property {string | null} day The site's day, or null if the site was out of reach.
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
 * Add to a list the results of puzzles that it lacks.
 * @param {GuestResult[]} standing
 * @param {GuestResult[]} others
 */
export function mergeGuestResults(standing, others) {
  const met = new Set(standing.map(({ b, code }) => `${b} ${code}`));
  const added = others.filter(({ b, code }) => !met.has(`${b} ${code}`));
  return [...standing, ...added].slice(-RESULTS_KEPT);
}

/**
 * Store a result at once, and date it when the site has said which day it is.
 * @param {Declared} declared
 * @param {PuzzleName} name
 * @param {number | null} seconds
 */
export async function addGuestResult({ slug, dayFrom }, name, seconds) {
  if (!dayFrom) return;
  const undated = { code: name.code, b: slotKey(name), s: seconds, day: null };
  storage.write(keyOf(slug), mergeGuestResults(guestResults(slug), [undated]));
  const heard = await hearDailies(dayFrom, null).catch(() => null);
  const results = guestResults(slug);
  const added = results.find((result) => isOf(result, name));
  if (!heard || !added) return;
  added.day ??= heard.date;
  storage.write(keyOf(slug), results);
}

/**
 * @param {Declared} declared
 * @param {PuzzleName} name
 */
export function dropGuestResult({ slug, dayFrom }, name) {
  if (!dayFrom) return;
  const others = guestResults(slug).filter((result) => !isOf(result, name));
  storage.write(keyOf(slug), others);
}

/**
 * @param {GuestResult} result
 * @param {PuzzleName} name
 */
function isOf({ b, code }, name) {
  return b === slotKey(name) && code === name.code;
}
