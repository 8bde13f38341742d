/** The twins of `streak` and `best_streak` in daily.py. */

import { addDays } from "../lib/calendar.js";

/**
 * Count the run of days that ends `on` this day, or the day before while this one is open.
 * @param {Iterable<string>} days
 * @param {string} on
 */
export function streak(days, on) {
  const solved = new Set(days);
  const last = solved.has(on) ? on : addDays(on, -1);
  let length = 0;
  while (solved.has(addDays(last, -length))) length++;
  return length;
}

/** @param {Iterable<string>} days */
export function bestStreak(days) {
  const solved = new Set(days);
  const lastDays = [...solved].filter((day) => !solved.has(addDays(day, 1)));
  return Math.max(0, ...lastDays.map((day) => streak(solved, day)));
}
