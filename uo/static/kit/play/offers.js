/** What to play next, once a puzzle is finished. */

import { askArchive } from "../dailies/api.js";
import { restOfRun } from "../dailies/run.js";
import { slotKey } from "../engines/interface.js";
import { addDays, shortDay } from "../lib/calendar.js";
import { loadSave, saveKey } from "../records/saves.js";
import { solvedDailies } from "../records/solved.js";
import { address, isStaticExport, userId } from "../web/site.js";
import { playAddress } from "./choice.js";

/** @import { Choice } from "./choice.js" */
/** @typedef {{text: string, href: string}} Offer */

/**
 * @param {Choice} choice
 * @returns {Promise<Offer>}
 */
export async function nextOffer({ gameInfo, name, day, siteDay }) {
  const [, league, set] = location.hash.match(/^#set-(\d+)-(\d+)$/) ?? [];
  if (set) return { text: "Back to the set", href: address(`leagues/${league}/sets/${set}/`) };
  if (!day) {
    const href = playAddress(gameInfo, { mode: "endless", slot: slotKey(name) });
    return { text: "Play another", href };
  }
  if (siteDay) return nextOfRun((await siteDay.hasTurned()) ? null : restOfRun(gameInfo.slug, day));
  // An old link still opens its day, but there is no archive to go on through.
  if (isStaticExport) return nextOfRun(null);
  const earlier = await newestUnsolvedBefore(gameInfo.slug, day);
  if (!earlier) return { text: "To the archive", href: address(`games/${gameInfo.slug}/archive/`) };
  return { text: `Next: ${shortDay(earlier)}`, href: playAddress(gameInfo, { day: earlier }) };
}

/**
 * @param {ReturnType<typeof restOfRun>} rest
 * @returns {Offer}
 */
function nextOfRun(rest) {
  if (!rest) return { text: "More dailies", href: address("dailies/") };
  if (rest.length === 0) return { text: "Back to Dailies", href: address("dailies/", { done: 1 }) };
  const { slug, title } = rest[0].game;
  return { text: `Next: ${title}`, href: address(`games/${slug}/`) };
}

/**
 * Search back a month at a time, passing over days whose answer has been shown.
 * @param {string} slug
 * @param {string} day
 * @returns {Promise<string | null>}
 */
async function newestUnsolvedBefore(slug, day) {
  const month = addDays(day, -1).slice(0, "YYYY-MM".length);
  const days = await askArchive(slug, month);
  if (days.length === 0) return null;
  const solvedHere = new Set(userId ? [] : solvedDailies(slug));
  const open = days
    .filter(({ date, solved }) => date < day && !solved && !solvedHere.has(date))
    .find((each) => !loadSave(saveKey(slug, each, each.date))?.outcome);
  return open?.date ?? newestUnsolvedBefore(slug, `${month}-01`);
}
