/** Looking back: over one's own solve, which is drawn from the save, or at a win after a loss. */

import { find, update } from "../lib/dom.js";
import { openSheet } from "../web/sheets.js";

/** @import { PuzzleName } from "../engines/interface.js" */
/** @import { Viewer } from "../replay/viewer.js" */
/** @import { Logged } from "./history.js" */
/** @import { Session } from "./session.js" */

/** Slow enough to follow. */
const WIN_MOVE_MILLISECONDS = 700;
const NO_WIN = "The win could not be loaded. Check your connection, then try again.";
const ABOUT_WIN =
  "Our solver found this win, knowing where everything lay. Your own result stands as it is.";

/**
 * A puzzle is either solved or not, so a page has use for only one.
 * @type {Viewer | undefined}
 */
let viewer;

/** @param {Session} session */
export async function openReview({ game, puzzle, answer, adviser, played }) {
  const { Viewer } = await import("../replay/viewer.js");
  viewer ??= new Viewer(game, { puzzle, answer, adviser }, played.log);
  viewer.showLongestPause();
  open("Your solve");
}

/**
 * Play a winnable puzzle's win from the start. The session is left as it ended.
 * @param {PuzzleName} name
 * @param {Session} session
 */
export async function openWin(name, { game, puzzle }) {
  const answer = await game.winnable?.win(name).catch(() => null);
  update(find("#win-problem"), { text: answer ? "" : NO_WIN, hidden: Boolean(answer) });
  if (!answer) return;
  const { Viewer } = await import("../replay/viewer.js");
  const log = game
    .stateOf(puzzle, answer)
    .map(
      (value, index) => /** @type {Logged} */ ([(index + 1) * WIN_MOVE_MILLISECONDS, index, value]),
    );
  viewer ??= new Viewer(game, { puzzle, answer }, log, ABOUT_WIN);
  viewer.playhead.setSpeed(1);
  open("One way to win");
  viewer.start();
}

/** @param {string} title */
function open(title) {
  find("#review-title").textContent = title;
  openSheet("review");
  find("#replay-toggle").focus();
}
