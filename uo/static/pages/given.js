/** A puzzle that the server has given whole, on a page that extends `given/board.html`. */

import { Adviser } from "../kit/given/adviser.js";
import { attachResult } from "../kit/given/result.js";
import { Thinker } from "../kit/given/thinker.js";
import { find, pageData, update } from "../kit/lib/dom.js";
import { capitalised } from "../kit/lib/words.js";
import { attachChooser } from "../kit/play/chooser.js";
import { PlayController } from "../kit/play/controller.js";
import { drawExample } from "../kit/play/lesson.js";
import { offerLink, offerWayOut, preparePrint, warnIfUnsaved } from "../kit/play/page.js";
import { Session } from "../kit/play/session.js";
import { standingNotice } from "../kit/play/voice.js";
import { givenSaveKey } from "../kit/records/saves.js";
import { remindOf } from "../kit/unfinished/reminder.js";
import { share } from "../kit/web/share.js";
import { openSheet } from "../kit/web/sheets.js";
import { address, publicAddress } from "../kit/web/site.js";

/**
 * @typedef {object} Given From `uo.web.given`.
 * @property {any} puzzle
 * @property {any[]} answer Empty if none is known.
 * @property {import("../kit/given/adviser.js").Answers} answers
 * @property {boolean} isSettled False if the server ran out of time for its deductions.
 * @property {string} id The same for the same clues.
 * @property {string} about Its title, author and size, in a line.
 * @property {string} path Where it opens, from the site's root.
 */

const ANY_WINS = "Any board that keeps the rules wins.";
const ADVICE = { several: ANY_WINS, undecided: ANY_WINS, none: "Check that it was copied right." };

/** @type {import("../kit/play/choice.js").GameInfo} */
const gameInfo = pageData("game");
/** @type {Given} */
const { puzzle, answer, answers, isSettled, id, about, path } = pageData("given");
const { slug } = gameInfo;
const loading = import(`../games/${slug}/game.js`).then((module) => module.default);
const game = await loading;
const link = publicAddress(address(path));

const adviser = new Adviser(slug, game, { puzzle, answer, answers });
const session = new Session(game, { puzzle, answer, adviser }, givenSaveKey(slug, id));
session.bookmark = { about, path };

/** The server has little time for any one puzzle, and this browser has more. */
async function thinkOn() {
  const thought = await new Thinker(slug).solve(puzzle).catch(() => null);
  const { tier, answer } = thought?.found ?? {};
  if (!tier || !answer || game.check(puzzle, answer)) return;
  Object.assign(adviser, { answer, answers: "one" });
  session.answer = answer;
  update(find("#verdict"), { text: `One answer · ${capitalised(tier)}`, "data-answers": "one" });
  update(find("#meaning"), { text: "It has one answer, and our hints finish it." });
  update(find("#give-up p"), { text: "You will see the answer. A hint may be all you need." });
  if (!session.outcome) standingNotice();
}

if (answers !== "one") standingNotice(`${find("#meaning").textContent} ${ADVICE[answers]}`);
if (!session.outcome && session.isSolution) standingNotice("This board is solved as it stands.");
if (!isSettled) thinkOn();
attachChooser(gameInfo, loading);
drawExample(game);
offerLink(link);
preparePrint(slug, session, about);
warnIfUnsaved(session);
offerWayOut(session);
new PlayController(gameInfo, session, false);
attachResult(gameInfo, session, { about, link });
remindOf([slug]);
find("#show-about").addEventListener("click", () => openSheet("about"));
find("#share-puzzle").addEventListener("click", () => share(link, find("#share-puzzle")));
