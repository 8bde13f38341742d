/** What is new since this browser last looked at the Dailies page. */

import * as storage from "../lib/storage.js";
import { isAtMilestone } from "./standing.js";

/** @import { Standing } from "./standing.js" */

/**
 * @typedef {Standing & {cheered: string[]}} Seen With what has been celebrated on that day.
 *
 * @typedef {object} News
 * @property {string[]} changed The figures that rose.
 * @property {string[]} rows The slugs of the games solved since.
 * @property {{kind: "streak" | "sweep", withMilestone: boolean} | null} cheer
 */

const SEEN_KEY = "uo:dailies:seen";
export const FIGURES = /** @type {const} */ (["done", "streak", "best", "sweeps"]);

/**
 * Compare with the last look, and remember this one.
 * @param {Standing} now
 * @returns {News}
 */
export function takeNews(now) {
  const before = lastLook(now);
  const sweep = now.all && !before.cheered.includes("sweep");
  const milestone = isAtMilestone(now) && !before.cheered.includes("streak");
  const cheered = [...before.cheered, sweep && "sweep", milestone && "streak"].filter(Boolean);
  storage.write(SEEN_KEY, { ...now, cheered });
  return {
    changed: FIGURES.filter((figure) => now[figure] > before[figure]),
    rows: now.solved.filter((slug) => !before.solved.includes(slug)),
    cheer:
      sweep || milestone ? { kind: sweep ? "sweep" : "streak", withMilestone: milestone } : null,
  };
}

/**
 * A first look finds nothing changed. Of an earlier day's, only the running figures carry over.
 * @param {Standing} now
 * @returns {Seen}
 */
function lastLook(now) {
  const seen = storage.read(SEEN_KEY, (each) => [each.solved, each.cheered].every(Array.isArray));
  if (!seen) return { ...now, cheered: [] };
  return seen.day === now.day ? seen : { ...seen, done: 0, solved: [], cheered: [] };
}
