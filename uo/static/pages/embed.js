/** Today's board, in a frame on another site's page. */

import { pauseOutOfSight, reportHeight } from "../kit/embed/frame.js";
import { find, html, pageData } from "../kit/lib/dom.js";
import { choose, describeChoice } from "../kit/play/choice.js";
import { PlayController } from "../kit/play/controller.js";
import { drawExample } from "../kit/play/lesson.js";
import { openPuzzle } from "../kit/play/puzzles.js";
import { ResultSheet } from "../kit/play/result-sheet.js";
import { Session } from "../kit/play/session.js";
import { standingNotice } from "../kit/play/voice.js";
import { saveKey } from "../kit/records/saves.js";

/** @type {import("../kit/play/choice.js").GameInfo} */
const gameInfo = pageData("game");

/** @param {import("../kit/game.js").Game} game */
async function play(game) {
  const choice = { ...(await choose(gameInfo, game, new URLSearchParams())), isEmbedded: true };
  find("#subtitle").textContent = describeChoice(choice);
  const made = await openPuzzle(gameInfo.slug, game, choice.name);
  const session = new Session(game, made, saveKey(gameInfo.slug, choice.name, choice.day));
  session.addEventListener("unsaved", () => {
    if (!session.outcome) standingNotice("Your browser will not save moves made on this page.");
  });
  choice.siteDay?.whenTurned(() => {
    const todays = html("a", { href: location.pathname, target: "_self" }, "today’s puzzle");
    standingNotice("The day has turned. You can stay with this one, or go to ", todays, ".");
  });
  pauseOutOfSight(new PlayController(gameInfo, session, false).pause);
  new ResultSheet(choice, session);
}

reportHeight();
try {
  const game = (await import(`../games/${gameInfo.slug}/game.js`)).default;
  drawExample(game);
  await play(game);
} catch (error) {
  const reason = html("p", { role: "alert" }, /** @type {Error} */ (error).message);
  find("#stage").append(html("div", { class: "cover" }, reason));
  find("#tools").hidden = true;
  if (error instanceof TypeError) throw error;
}
