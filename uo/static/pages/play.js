/** A game's page: choose the puzzle, make it, and put it on the page. */

import { find, html, pageData } from "../kit/lib/dom.js";
import {
  choose,
  describeChoice,
  describeInFull,
  lastingAddress,
  playAddress,
} from "../kit/play/choice.js";
import { attachChooser, presetChooser } from "../kit/play/chooser.js";
import { PlayController } from "../kit/play/controller.js";
import { greet, noteWelcomed } from "../kit/play/greeting.js";
import { drawExample, teach } from "../kit/play/lesson.js";
import { offerLink, offerWayOut, preparePrint, warnIfUnsaved } from "../kit/play/page.js";
import { openPuzzle } from "../kit/play/puzzles.js";
import { ResultSheet } from "../kit/play/result-sheet.js";
import { Session } from "../kit/play/session.js";
import { link, say, standingNotice } from "../kit/play/voice.js";
import { markIfWinnable, offerWinnable } from "../kit/play/winnable.js";
import { saveKey } from "../kit/records/saves.js";
import { unfinishedGiven, unfinishedHere, unfinishedIn } from "../kit/unfinished/list.js";
import { drawReminder, remindOf } from "../kit/unfinished/reminder.js";
import { openSheet } from "../kit/web/sheets.js";
import { publicAddress, userId } from "../kit/web/site.js";

/** @import { Game } from "../kit/game.js" */

/** @type {import("../kit/play/choice.js").GameInfo} */
const gameInfo = pageData("game");
const query = new URLSearchParams(location.search);
const following = userId ? import("../kit/attempts/following.js") : null;

/** @param {Game} game */
async function play(game) {
  const choice = await choose(gameInfo, game, query);
  find("#subtitle").textContent = describeChoice(choice);
  document.querySelector(`[data-tab="${choice.mode}"]`)?.setAttribute("aria-current", "page");
  presetChooser(choice.name);
  offerLink(publicAddress(lastingAddress(choice)));
  // A reload must come back to this puzzle, not draw another.
  if (!choice.day) history.replaceState(null, "", lastingAddress(choice) + location.hash);

  const [made] = await Promise.all([
    openPuzzle(gameInfo.slug, game, choice.name),
    following?.then((it) => it.headStart(choice)),
  ]);
  const session = new Session(game, made, saveKey(gameInfo.slug, choice.name, choice.day));
  welcome(choice, session, unfinishedHere([gameInfo.slug]));
  session.addEventListener("finish", () => noteWelcomed(gameInfo));
  preparePrint(gameInfo.slug, session, describeInFull(choice, made.credit));
  warnIfUnsaved(session);
  offerWayOut(session);
  choice.siteDay?.whenTurned(() => {
    history.replaceState(null, "", lastingAddress(choice));
    const todays = link("today’s puzzle", playAddress(gameInfo));
    standingNotice("The day has turned. You can stay with this one, or go to ", todays, ".");
  });
  new PlayController(gameInfo, session, false);
  const resultSheet = new ResultSheet(choice, session);
  markIfWinnable(choice, game).then((isWinnable) => isWinnable && resultSheet.noteWinnable());
  if (!following) return;
  const heard = (await following).follow(choice, session);
  const [unfinished] = await Promise.all([unfinishedIn([gameInfo.slug]), heard]);
  welcome(choice, session, unfinished);
}

/**
 * @param {import("../kit/play/choice.js").Choice} choice
 * @param {Session} session
 * @param {import("../kit/unfinished/list.js").Unfinished[]} unfinished
 */
function welcome(choice, { key, outcome }, unfinished) {
  const others = unfinished.filter((each) => each.key !== key);
  drawReminder([...others, ...unfinishedGiven([gameInfo.slug])]);
  if (!outcome) greet(choice, others);
}

/** @param {Error} error */
function apologise(error) {
  const another = html("button", { class: "button primary" }, "Choose a puzzle");
  another.addEventListener("click", () => openSheet("choose"));
  const reason = html("p", { role: "alert" }, error.message);
  find("#stage").append(html("div", { class: "cover" }, reason, another));
  find("#tools").hidden = true;
  say([]);
}

/** @type {Promise<Game>} */
const loading = import(`../games/${gameInfo.slug}/game.js`).then((module) => module.default);
attachChooser(gameInfo, loading);
try {
  const game = await loading;
  drawExample(game);
  offerWinnable(gameInfo, game);
  if (query.get("mode") !== "lesson") await play(game);
  else preparePrint(gameInfo.slug, teach(gameInfo, game), "A first puzzle");
} catch (error) {
  remindOf([gameInfo.slug]);
  apologise(/** @type {Error} */ (error));
  // A refusal is a plain Error or a RangeError. Anything else is a fault, and belongs in the console.
  if (error instanceof TypeError) throw error;
}
