/** What a play page does for any puzzle, however it came by it. */

import { find } from "../lib/dom.js";
import { share } from "../web/share.js";
import { layOut, printout } from "./print.js";
import { standingNotice } from "./voice.js";

/** @import { Session } from "./session.js" */

/**
 * @param {string} slug
 * @param {Session} session
 * @param {string} about
 */
export function preparePrint(slug, { game, puzzle }, about) {
  const prepare = () => layOut([printout(slug, game, puzzle, about)]);
  window.addEventListener("beforeprint", prepare, { once: true });
}

/** @param {string} address */
export function offerLink(address) {
  const button = find("#share-link");
  button.hidden = false;
  button.addEventListener("click", () => share(address, button));
}

/** @param {Session} session */
export function offerWayOut({ puzzle }) {
  const button = document.querySelector("#take-out");
  button?.removeAttribute("hidden");
  button?.addEventListener("click", async () =>
    (await import("../given/taking-out.js")).takeOut(puzzle),
  );
}

/** @param {Session} session */
export function warnIfUnsaved(session) {
  session.addEventListener("unsaved", () => {
    if (session.outcome) return;
    standingNotice("This browser is not letting us store anything, so nothing is saved.");
  });
}
