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

/** @param {Intl.DateTimeFormatOptions} parts */
function dayWriter(parts) {
  const options = { ...parts, timeZone: "UTC" };
  return (/** @type {string | Date} */ day) => new Date(day).toLocaleDateString("en-US", options);
}

/** `Fri, Dec 25`. */
export const shortDay = dayWriter({ weekday: "short", month: "short", day: "numeric" });

/** `Friday, December 25`. */
export const longDay = dayWriter({ weekday: "long", month: "long", day: "numeric" });

/** `Dec`. */
export const shortMonth = dayWriter({ month: "short" });
