/** The twins of `streak` and `best_streak` in daily.py, and the days that they pass over. */

import { addDays } from "../lib/calendar.js";
import { spansOff } from "../web/site.js";

/** @typedef {[first: string, last: string][]} DaysOff Days that do not count against a player. */

const ANY_GAME = "*";

/**
 * Give the site's days off, with a game's own if one is named, or else any game's void days.
 * @param {string} [slug]
 * @returns {DaysOff}
 */
export function daysOffIn(slug) {
  return [...(spansOff[""] ?? []), ...ownDaysOff(slug ?? ANY_GAME)];
}

/** @param {string} slug */
export function ownDaysOff(slug) {
  return spansOff[slug] ?? [];
}

/**
 * @param {string} day
 * @param {DaysOff} daysOff
 */
export function isDayOff(day, daysOff) {
  return daysOff.some(([first, last]) => first <= day && day <= last);
}

/**
 * Count the run of days that ends `on` this day, or the day before while this one is open.
 * @param {Iterable<string>} days
 * @param {string} on
 */
export function streak(days, on, daysOff = daysOffIn()) {
  const solved = new Set(days);
  let length = 0;
  for (
    let day = on;
    solved.has(day) || day === on || isDayOff(day, daysOff);
    day = addDays(day, -1)
  ) {
    if (solved.has(day)) length++;
  }
  return length;
}

/** @param {Iterable<string>} days */
export function bestStreak(days, daysOff = daysOffIn()) {
  const solved = new Set(days);
  const lastDays = [...solved].filter((day) => !solved.has(addDays(day, 1)));
  return Math.max(0, ...lastDays.map((day) => streak(solved, day, daysOff)));
}
