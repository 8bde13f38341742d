/** All that the Dailies page and the offers of what to play next learn from the server. */

import { find, html, pageData } from "../lib/dom.js";
import { address, isStaticExport, userId } from "../web/site.js";

/** @import { PuzzleName } from "../engines/interface.js" */

/**
 * @typedef {"unstarted" | "playing" | "solved" | "gave-up" | "shown" | "struck"} State
 *
 * @typedef {object} Go How a go at a daily stands.
 * @property {State} state
 * @property {number | null} seconds
 * @property {string} slot
 * @property {boolean} isUnaided See `isAided` in scoring/definitions.js.
 * @property {boolean} [beatBest] Whether it beat the player's best time when it was set.
 *
 * @typedef {object} DailyGame
 * @property {string} slug
 * @property {string} title
 * @property {string} emoji
 * @property {string} since
 * @property {boolean} byAccuracy Whether a clean solve is an honour of its own.
 * @property {State} unsolvedState The state that giving up leaves it in.
 * @property {PuzzleName[]} puzzles
 * @property {Go | null} verdict The referee's record of the day.
 *
 * @typedef {{slug: string, since: string, daysOff?: [string, string][]}} SweptGame
 *
 * @typedef {object} Account
 * @property {number} user
 * @property {number} streak
 * @property {number} best
 * @property {number} sweeps
 * @property {boolean} wasLate Whether a solve of yesterday's arrived today.
 *
 * @typedef {object} Overview
 * @property {string} day
 * @property {DailyGame[]} games
 * @property {SweptGame[]} [formerGames] Those that are off, which earlier sweeps needed.
 * @property {Record<State, string>} words
 * @property {Account | null} account
 *
 * @typedef {PuzzleName & {date: string, solved: boolean}} ArchiveDay
 */

const PATIENCE_MILLISECONDS = 8000;

/**
 * @param {string} url
 * @returns {Promise<any>} Null if the server is out of reach, or refuses.
 */
async function ask(url) {
  try {
    const reply = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    return reply.ok ? await reply.json() : null;
  } catch {
    return null;
  }
}

/** @returns {Overview} The day that the page now lists. */
export function readOverview() {
  return pageData("overview");
}

/** Most visits swap nothing, so htmx is fetched only when one does. */
async function loadHtmx() {
  if (!("htmx" in window)) {
    const src = new URL("../../vendor/htmx/htmx.min.js", import.meta.url).href;
    const script = document.head.appendChild(html("script", { src }));
    await new Promise((settle) => Object.assign(script, { onload: settle, onerror: settle }));
  }
  return Reflect.get(window, "htmx");
}

/** Swap in the list as the server has it now. If it is out of reach, the old one stays. */
export async function refreshOverview() {
  if (isStaticExport) return (await import("../export/page-dates.js")).dateOverview();
  const [htmx, old] = [await loadHtmx(), find("#overview")];
  await htmx?.ajax("GET", address("dailies/"), { target: "#dailies" });
  if (old.isConnected) return;
  // Someone signed in or out in another tab, so the rest of the page is out of date too.
  if ((readOverview().account?.user ?? null) !== userId) location.reload();
}

/**
 * @param {string} slug
 * @param {string} month
 * @returns {Promise<ArchiveDay[]>} Newest first.
 */
export async function askArchive(slug, month) {
  return (await ask(address(`games/${slug}/api/archive/`, { month })))?.days ?? [];
}
