/** The Stats page: fills in a guest's results, and pulses what has improved. */

import { utcToday } from "../kit/lib/calendar.js";
import { find, findAll, pageData, update } from "../kit/lib/dom.js";
import * as storage from "../kit/lib/storage.js";
import { clockTime } from "../kit/lib/words.js";
import { guestResults } from "../kit/records/guest-results.js";
import { bestTime, readDayLog } from "../kit/records/solved.js";
import { redrawCalendar, redrawHistogram } from "../kit/scoring/charts.js";
import { accountsFigures, guestsFigures, improved, lastSlot, TIMES } from "../kit/scoring/stats.js";
import { isStaticExport, userId } from "../kit/web/site.js";

/** @import { Known, Tiles } from "../kit/scoring/stats.js" */

/** Tiles that are the same on every slot's tab, and so are news only once. */
const GAME_WIDE = ["streak", "bestStreak", "days", "rating"];

/** @param {string} slug */
function recordsOf(slug) {
  return { log: readDayLog()[slug] ?? {}, results: guestResults(slug) };
}

function draw() {
  /** @type {Known} */
  const known = pageData("known");
  const today = known.today ?? utcToday();
  const best = bestTime(known.slug, known.slot);
  const { tiles, counts, days } = userId
    ? accountsFigures(known)
    : guestsFigures(known, { ...recordsOf(known.slug), best }, today);
  const news = improved(tiles, exchangeSeen(known, tiles));
  for (const tile of findAll("[data-tile]")) {
    const name = tile.dataset.tile ?? "";
    const value = tiles[name];
    const text = value !== null && TIMES.includes(name) ? clockTime(value) : (value ?? "–");
    update(find("strong", tile), { text, class: news.includes(name) && "is-news" });
  }
  for (const total of findAll("[data-total]")) {
    update(total, { text: tiles[total.dataset.total ?? ""] });
  }
  redrawHistogram(counts);
  redrawCalendar(days, today);
}

/**
 * Remember these tiles, and return those that this player last saw here.
 * @param {Known} known
 * @param {Tiles} tiles
 * @returns {Tiles}
 */
function exchangeSeen({ slug, slot }, tiles) {
  const key = `uo:${slug}:stats:seen`;
  const last = storage.read(key);
  const seen = last?.user === userId ? last : {};
  const game = Object.fromEntries(GAME_WIDE.map((name) => [name, tiles[name]]));
  storage.write(key, { user: userId, game, slots: { ...seen.slots, [slot]: tiles } });
  return { ...seen.slots?.[slot], ...seen.game };
}

/** The server opens on an account's last slot. Only the browser knows anyone else's. */
async function openOnLastSlot() {
  const asked = new URLSearchParams(location.search).get("slot");
  const game = find("#stats").dataset.slug ?? "";
  const last = lastSlot(recordsOf(game));
  if (isStaticExport) {
    const { openStatsPanel } = await import("../kit/export/page-dates.js");
    await openStatsPanel(game, asked ?? last);
    return draw();
  }
  /** @type {Known} */
  const { slot, slots } = pageData("known");
  const isElsewhere = last && last !== slot && slots.includes(last);
  if (isElsewhere && !asked) location.replace(`?slot=${last}`);
  else draw();
}

if (userId) draw();
else await openOnLastSlot();
find("#stats").addEventListener("htmx:after:settle", draw);
