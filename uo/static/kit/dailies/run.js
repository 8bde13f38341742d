/** A run through the day's games. It belongs to one tab, and knows only its own day and games. */

import { userId } from "../web/site.js";
import { isOpen, rowsOf } from "./rows.js";
import { RUN_KEY } from "./run-keeping.js";

/** @import { Overview } from "./api.js" */

export { keepRun } from "./run-keeping.js";

/**
 * List the run's unfinished games, starting after this one and wrapping round.
 * @param {string} slug
 * @param {string} day
 * @returns Null if this daily is no part of a run.
 */
export function restOfRun(slug, day) {
  try {
    /** @type {Pick<Overview, "day" | "games"> & {userId?: number | null}} */
    const run = JSON.parse(sessionStorage.getItem(RUN_KEY) ?? "");
    const place = run.games.findIndex((game) => game.slug === slug);
    if (run.day !== day || place < 0 || (run.userId ?? null) !== userId) return null;
    const others = [...run.games.slice(place + 1), ...run.games.slice(0, place)];
    return rowsOf(others, day).filter(isOpen);
  } catch {
    return null;
  }
}
