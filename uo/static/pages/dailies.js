/** The Dailies page: adds what this browser knows, tells the news, and follows the day's turn. */

import { readOverview, refreshOverview } from "../kit/dailies/api.js";
import { takeNews } from "../kit/dailies/news.js";
import { rowsOf } from "../kit/dailies/rows.js";
import { keepRun } from "../kit/dailies/run-keeping.js";
import { standingOf } from "../kit/dailies/standing.js";
import { joinToday } from "../kit/dailies/syncing.js";
import { drawCountdown, drawDay, drawOffline, pulse } from "../kit/dailies/view.js";
import { find } from "../kit/lib/dom.js";
import { keysFrom, saveKeyOf } from "../kit/lib/storage.js";
import { address, isStaticExport, publicAddress, userId } from "../kit/web/site.js";
import { hearDailies, secondsLeft } from "../kit/web/today.js";

const TICK_MILLISECONDS = 5000;

/** @type {import("../kit/web/today.js").Heard | null} */
let heard = null;
let lastLook = Promise.resolve();
/** @type {(rows: import("../kit/dailies/rows.js").Row[], day: string) => typeof rows} */
let withProgress = (rows) => rows;

function draw() {
  const overview = readOverview();
  const rows = withProgress(rowsOf(overview.games, overview.day), overview.day);
  if (!userId) joinToday(overview, rows);
  const standing = standingOf(overview, rows);
  drawDay(overview, standing, rows);
  if (standing.done > 0) offerShare(find("#share"), { rows, standing });
  if (userId || keysFrom(saveKeyOf([])).length > 0) {
    import("../kit/unfinished/reminder.js").then((it) => it.remindOfEarlierDailies(overview));
  }
  return { rows, standing };
}

/**
 * Make a button ready before it is pressed, since a browser shares only straight after a press.
 * @param {HTMLButtonElement} button
 * @param {ReturnType<typeof draw>} drawn
 */
async function offerShare(button, { rows, standing }) {
  const [{ share, signed }, { shareText }] = await Promise.all([
    import("../kit/web/share.js"),
    import("../kit/dailies/share-text.js"),
  ]);
  const text = shareText(standing, rows, signed(publicAddress(address("dailies/"))));
  button.onclick = () => share(text, button);
  button.disabled = false;
}

/** @param {ReturnType<typeof draw>} drawn */
async function tellNews({ rows, standing }) {
  const news = takeNews(standing);
  pulse(news);
  if (!news.cheer) return;
  const { announceMilestone, celebrateSweep } = await import("../kit/dailies/cheers.js");
  if (news.cheer.kind === "streak") return announceMilestone(standing.streak);
  // The card keeps its own text, since it may stay open past midnight.
  await offerShare(find("#sweep-share"), { rows, standing });
  celebrateSweep(standing, rows, news.cheer.withMilestone);
}

/**
 * Ask which day it is, since a page can come out of a cache, and bring everything up to date.
 * @param {boolean} mayBeBehind Whether another device may have played since the page was sent.
 */
async function catchUp(mayBeBehind) {
  const listed = readOverview();
  heard = await hearDailies(listed.games[0].slug, null).catch(() => null);
  if (heard && (heard.date !== listed.day || mayBeBehind)) await refreshOverview();
  const overview = readOverview();
  if (heard?.date !== overview.day) {
    heard = null;
    return drawOffline();
  }
  drawCountdown(secondsLeft(heard));
  if (userId) withProgress = await (await import("../kit/attempts/listing.js")).hearProgress();
  const drawn = draw();
  // News waits until someone is there to see it, and until an account has it.
  const isSettled = !userId || (overview.account && !drawn.rows.some((row) => row.isUnsent));
  if (!document.hidden && isSettled) await tellNews(drawn);
}

/** Catch up, one look at a time. */
function look(mayBeBehind = false) {
  lastLook = lastLook.then(() => catchUp(mayBeBehind)).catch(reportError);
}

/** It polls, because one long timeout stands still while a phone sleeps. */
async function tick() {
  await lastLook;
  if (heard && secondsLeft(heard) > 0) drawCountdown(secondsLeft(heard));
  else look();
  setTimeout(tick, TICK_MILLISECONDS);
}

function start() {
  if (new URLSearchParams(location.search).has("done")) {
    keepRun(null);
    history.replaceState(null, "", location.pathname);
  }
  find("#dailies").addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) keepRun(readOverview());
  });
  find("#dailies").addEventListener("htmx:after:settle", draw);
  // This also fires on coming Back to a page that the browser kept.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    draw();
    look(userId !== null);
  });
  window.addEventListener("uo:sent", () => look(true));
  // The outbox may have emptied between the page's making and now.
  look(draw().rows.some((row) => row.isUnsent));
  setTimeout(tick, TICK_MILLISECONDS);
}

if (isStaticExport) await refreshOverview();
if (!readOverview().day) drawOffline();
else if (readOverview().games.length > 0) start();
