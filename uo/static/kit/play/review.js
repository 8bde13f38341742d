/** Looking back over one's own solve. It is drawn from the save, so nothing is sent. */

import { find } from "../lib/dom.js";
import { openSheet } from "../web/sheets.js";

/** @import { Viewer } from "../replay/viewer.js" */
/** @import { Session } from "./session.js" */

/** @type {Viewer | undefined} */
let viewer;

/** @param {Session} session */
export async function openReview({ game, puzzle, answer, played }) {
  const { Viewer } = await import("../replay/viewer.js");
  viewer ??= new Viewer(game, { puzzle, answer }, played.log);
  viewer.showLongestPause();
  openSheet("review");
  find("#replay-toggle").focus();
}
