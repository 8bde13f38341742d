/** Keeping a page true to the account while this browser is still sending it things. */

import { html, update } from "../lib/dom.js";
import * as storage from "../lib/storage.js";
import { counted, nounFor } from "../lib/words.js";
import { unsentResults } from "./outbox.js";
import { ACCOUNT_PREFIX } from "./solved.js";

const NEWS_KEY = `${ACCOUNT_PREFIX}news`;

/** @param {string} text */
export function tell(text) {
  document.getElementById("account-news")?.remove();
  const notice = html("p", { id: "account-news", class: "notice good floating", role: "status" });
  document.body.append(notice);
  // A screen reader hears a status only when its text changes.
  setTimeout(() => update(notice, { text }));
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => notice.remove(), { once: true });
  }
}

/**
 * Load the page again if it shows an account's figures or board, unless the player is typing.
 * @param {string} [news] Told on the page that then stands.
 */
export function redrawFigures(news) {
  const isStale = document.querySelector("#unsent, #dailies, #game");
  if (isStale && !document.activeElement?.matches("input")) {
    if (news) storage.write(NEWS_KEY, { news });
    location.reload();
  } else if (news) tell(news);
}

export function tellKeptNews() {
  const kept = storage.read(NEWS_KEY);
  if (!kept) return;
  storage.remove(NEWS_KEY);
  tell(kept.news);
}

/** Say what a page's figures lack, if it has a place for that. */
export function markUnsent() {
  const note = document.getElementById("unsent");
  const { length } = unsentResults();
  const text = `${counted(length, "result")} ${nounFor(length, "is", "are")} not sent yet.`;
  if (note) update(note, { text, hidden: length === 0 });
}
