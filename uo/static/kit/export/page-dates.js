/** Pages of a site with no server come with no date. This fills in what a server would have. */

import { slotKey } from "../engines/slots.js";
import { longDay, utcToday } from "../lib/calendar.js";
import { find, findAll, pageData } from "../lib/dom.js";
import { dailyOn } from "./schedule.js";

/** @param {string} day */
export function drawDateline(day) {
  find(".dateline").textContent = longDay(day);
}

/** Make the Dailies page list today. If the rota is out of reach, the old list stays. */
export async function dateOverview() {
  const day = utcToday();
  /** @type {import("../dailies/api.js").Overview} */
  const overview = pageData("overview");
  const asking = overview.games.map(({ slug }) => dailyOn(slug, day));
  const dailies = await Promise.all(asking).catch(() => null);
  if (!dailies) return;
  for (const [place, game] of overview.games.entries()) {
    game.puzzles = [dailies[place].name];
    find(`#daily-${game.slug} .slot`).textContent = dailies[place].label;
  }
  find("#overview").textContent = JSON.stringify({ ...overview, day });
  find("#share").toggleAttribute("disabled", true);
  drawDateline(day);
}

/**
 * The Stats page holds a panel for each slot. Show the one wanted, or today's, or the first.
 * @param {string} slug
 * @param {string | undefined} wanted
 */
export async function openStatsPanel(slug, wanted) {
  /** @type {HTMLTemplateElement[]} */
  const panels = findAll("#stats template");
  // A game with no daily is not on the rota.
  const daily = await dailyOn(slug, utcToday()).catch(() => null);
  const panelOf = (/** @type {string | undefined} */ slot) =>
    panels.find(({ dataset }) => dataset.slot === slot);
  const todays = daily ? panelOf(slotKey(daily.name)) : undefined;
  const shown = panelOf(wanted) ?? todays ?? panels[0];
  find("#stats").replaceChildren(shown.content);
  find(shown === todays ? "#play-endless" : "#play-today").remove();
}
