/** Drawing the day over what the server rendered. */

import { find, findAll, update } from "../lib/dom.js";
import { clockTime } from "../lib/words.js";
import { address, userId } from "../web/site.js";
import { FIGURES } from "./news.js";
import { isOpen } from "./rows.js";
import { statusLine } from "./standing.js";

/** @import { News } from "./news.js" */
/** @import { Row } from "./rows.js" */
/** @import { Overview } from "./api.js" */
/** @import { Standing } from "./standing.js" */

/** @param {string} slug */
export function rowElement(slug) {
  return find(`.daily-rows [data-game="${slug}"]`);
}

/** @param {string} figure */
function figureElement(figure) {
  return find(`[data-figure="${figure}"]`);
}

/**
 * @param {Overview} overview
 * @param {Standing} standing
 * @param {Row[]} rows
 */
export function drawDay({ words, account }, standing, rows) {
  for (const { game, state, seconds, isBest, isUnsent } of rows) {
    for (const element of findAll(`#dailies [data-game="${game.slug}"]`)) {
      element.dataset.state = state;
    }
    const row = rowElement(game.slug);
    const remark = isUnsent ? ", not sent" : isBest ? ", new best" : "";
    update(find(".state", row), { text: words[state] + remark });
    update(find(".time", row), { text: seconds === null ? "" : clockTime(seconds) });
  }
  // An offline copy of the page knows nothing of an account.
  const unknown = userId && !account && { streak: "–", best: "–", sweeps: "–" };
  const figures = { ...standing, ...unknown, done: `${standing.done}/${rows.length}` };
  for (const figure of FIGURES) update(figureElement(figure), { text: figures[figure] });
  update(find("#status"), { text: statusLine(standing, rows, account) });
  const next = rows.find(isOpen);
  update(find("#play-next"), {
    text: next ? "Play next" : "More puzzles",
    href: address(next ? `games/${next.game.slug}/` : ""),
  });
}

/** @param {number} seconds */
export function drawCountdown(seconds) {
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    minutes % 60 && `${minutes % 60} min`,
  ];
  update(find("#countdown"), { text: `New ones in ${parts.filter(Boolean).join(" ")}` });
  update(find("#dailies"), { "data-day": "running" });
}

export function drawOffline() {
  update(find("#countdown"), { text: "Offline" });
  update(find("#status"), { text: "New dailies need a connection." });
  update(find("#play-next"), { text: "Play Endless", href: address("") });
  update(find("#dailies"), { "data-day": "over" });
}

/** @param {News} news */
export function pulse({ changed, rows }) {
  for (const element of [...changed.map(figureElement), ...rows.map(rowElement)]) {
    element.classList.add("is-news");
    element.addEventListener("animationend", () => element.classList.remove("is-news"), {
      once: true,
    });
  }
}
