/** A table's page: its lobby, and then its game. */

import { find, update } from "../../kit/lib/dom.js";
import { keepTableResult } from "../../kit/scoring/table-results.js";
import { Connection } from "../../kit/tables/connection.js";
import { forgetToken } from "../../kit/tables/tokens.js";
import { address, userId } from "../../kit/web/site.js";
import { drawLobby, wireLobby } from "./lobby.js";
import { Play } from "./play.js";
import { apiOf, bodyOf, onAction } from "./requests.js";
import { isAloneWithBots, SLUG } from "./view.js";

/** @import { View } from "./view.js" */

const BRISK_MILLISECONDS = 1000;
const IDLE_MILLISECONDS = 5000;
const FORBIDDEN = 403;

/** @param {View} view */
export function keepResult({ result }) {
  if (result && !userId) keepTableResult(SLUG, result);
}

/** @param {View} view */
function pace(view) {
  const isStill = view.over || (isAloneWithBots(view) && view.turn === view.seat);
  return isStill ? IDLE_MILLISECONDS : BRISK_MILLISECONDS;
}

/** @param {"lobby" | "table" | "gone"} screen */
function turnTo(screen) {
  for (const id of ["lobby", "table", "gone"]) find(`#${id}`).hidden = id !== screen;
  update(document.body, { "data-screen": screen });
}

/** @param {string} table */
export function showTable(table) {
  /** @type {Play | undefined} */
  let play;
  /** @type {Connection<View>} */
  const connection = new Connection(SLUG, table, apiOf(table), {
    pace,
    onView(view) {
      keepResult(view);
      const isDealt = view.hand_number !== undefined;
      turnTo(isDealt ? "table" : "lobby");
      if (!isDealt) return drawLobby(view);
      play ??= new Play(connection, view);
      play.hear(view);
    },
    onReach(isInReach) {
      find("#reach").textContent = isInReach ? "" : "The site is out of reach. Trying again…";
    },
    onRefusal(reason, status) {
      // A token that holds no seat would bar this browser even from watching.
      if (status === FORBIDDEN) forgetToken(SLUG, table);
      find("#gone p").textContent = reason;
      turnTo("gone");
    },
  });
  wireLobby(connection);
  onAction("quit", async () => {
    connection.stop();
    const view = bodyOf(await connection.call("leave/", {}));
    if (!view) return connection.start();
    keepResult(view);
    forgetToken(SLUG, table);
    location.assign(address(`games/${SLUG}/`));
  });
  connection.start();
}
