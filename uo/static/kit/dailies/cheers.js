/** A streak's milestone, and the full sweep's card. Loaded only when there is one to show. */

import { shortDay } from "../lib/calendar.js";
import { find, html, update } from "../lib/dom.js";
import { clockTime, nounFor } from "../lib/words.js";
import { openSheet } from "../web/sheets.js";
import { launchFireworks } from "./fireworks.js";
import { MILESTONES, totalTime } from "./standing.js";
import { rowElement } from "./view.js";

/** @import { Row } from "./rows.js" */
/** @import { Standing } from "./standing.js" */

/** @param {number} days */
export function announceMilestone(days) {
  const next = MILESTONES.find((milestone) => milestone > days);
  const card = html(
    "div",
    { class: "card" },
    html("span", { class: "medal", "aria-hidden": "true" }, String(days)),
    html("h2", {}, `${days} days in a row!`),
    html("p", { class: "aside" }, next ? `The next milestone is ${next}.` : "What a run."),
  );
  find("#milestone").replaceChildren(card);
  for (const type of ["keydown", "pointerdown"]) {
    document.addEventListener(type, () => card.remove(), { once: true });
  }
}

/** @param {Row} row */
function tileOf({ game, seconds, isBest, isClean }) {
  const honours = [isBest ? "Best" : "", isClean ? "Clean" : ""].filter(Boolean);
  return html(
    "li",
    { "data-game": game.slug },
    find(".thumb", rowElement(game.slug)).cloneNode(true),
    html("span", {}, game.title),
    html("strong", {}, seconds === null ? "Solved" : clockTime(seconds)),
    html("span", { class: "honours" }, ...honours.map((honour) => html("em", {}, honour))),
  );
}

/**
 * Ask the style sheet for each game's colour as it is on a dark ground.
 * @param {Row[]} rows
 * @param {HTMLElement} sky
 */
function nightColours(rows, sky) {
  const swatches = rows.map(({ game }) => html("a", { "data-game": game.slug }));
  sky.replaceChildren(...swatches);
  return swatches.map((swatch) => getComputedStyle(swatch).color);
}

/**
 * @param {Standing} standing
 * @param {Row[]} rows
 * @param {boolean} withMilestone
 */
export function celebrateSweep({ day, streak, sweeps }, rows, withMilestone) {
  const total = totalTime(rows);
  const facts = [
    ...(total ? [[total, "in all"]] : []),
    [String(streak), "day streak"],
    [String(sweeps), nounFor(sweeps, "full sweep")],
  ];
  update(find("#sweep-day"), { text: shortDay(day) });
  update(find("#sweep-milestone"), { text: `${streak} days in a row!`, hidden: !withMilestone });
  find("#sweep-games").replaceChildren(...rows.map(tileOf));
  find("#sweep-facts").replaceChildren(
    ...facts.map(([figure, name]) => html("li", {}, html("strong", {}, figure), name)),
  );
  openSheet("sweep");
  /** @type {HTMLCanvasElement} */
  const sky = find("#sky");
  launchFireworks(sky, nightColours(rows, sky));
}
