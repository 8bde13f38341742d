/** A race. The game is loaded in the lobby, so that the clock counts only the solving. */

import { find, pageData } from "../kit/lib/dom.js";
import { drawExample } from "../kit/play/lesson.js";
import { RaceRoom } from "../kit/races/room.js";
import { KIND } from "../kit/races/view.js";
import { failureOf } from "../kit/tables/calls.js";
import { forgetToken } from "../kit/tables/tokens.js";
import { showNotice } from "../kit/web/notice.js";
import { share } from "../kit/web/share.js";
import { openSheet } from "../kit/web/sheets.js";
import { address, publicAddress } from "../kit/web/site.js";

const gameInfo = pageData("game");
const { table, api } = pageData("race");
const races = address(`games/${gameInfo.slug}/races/`);
const { default: game } = await import(`../games/${gameInfo.slug}/game.js`);
const { connection } = new RaceRoom(gameInfo, game, table, api);

/**
 * Run a button's work once at a time. It is not disabled meanwhile, which would lose the focus.
 * @param {string} id
 * @param {(button: HTMLElement) => unknown} work
 */
function onPress(id, work) {
  const button = find(`#${id}`);
  button.addEventListener("click", async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await work(button);
    button.ariaBusy = null;
  });
}

/**
 * Give the reply, or else say why there is none.
 * @param {string} path
 */
async function send(path) {
  const answer = await connection.send(path);
  const failure = failureOf(answer);
  if (failure) showNotice(failure, find("#race-card"));
  return failure ? null : answer?.body;
}

async function leave() {
  connection.stop();
  if (!(await send("leave/"))) return connection.start();
  forgetToken(KIND, table);
  location.assign(races);
}

async function rematch() {
  const { seat, rematch: next } = connection.view ?? {};
  const url = seat === null ? `${races}${next}/` : (await send("rematch/"))?.url;
  if (url) location.assign(url);
}

onPress("join", () => send("sit/"));
onPress("invite", (button) => share(publicAddress(`${races}${table}/`), button));
onPress("start", () => send("start/"));
onPress("last-call", () => send("last-call/"));
onPress("leave", leave);
onPress("rematch", rematch);
onPress("see-all", () => openSheet("racers"));
drawExample(game);
connection.start();
