/** Sums on days written as YYYY-MM-DD. They are done in UTC, so the device's zone never matters. */

const DAY_MILLISECONDS = 86_400_000;

/** @param {unknown} text */
export function isDay(text) {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/**
 * @param {string} day
 * @param {number} days
 */
export function addDays(day, days) {
  return new Date(Date.parse(day) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/** The day of a site with no server. Any other site's day is the server's to tell. */
export function utcToday() {
  return new Date().toISOString().slice(0, 10);
}

/**
 * `Fri, Dec 25`.
 * @param {string} day
 */
export function shortDay(day) {
  return new Date(day).toLocaleDateString("en-US", {
    weekday: "short",
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });
}
