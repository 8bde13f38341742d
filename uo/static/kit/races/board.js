/** A racer's own board, which tells the server how full it is. */

import { standingNotice } from "../play/voice.js";
import { playSealed } from "../sealed/play.js";
import { percentFilled } from "./progress.js";

/** @import { Game } from "../game.js" */
/** @import { GameInfo } from "../play/choice.js" */
/** @import { Go } from "../sealed/play.js" */
/** @import { Connection } from "../tables/connection.js" */
/** @import { View } from "./view.js" */

const REPORT_MILLISECONDS = 2000;
/** With no news for this long, it says that it is still here. */
const QUIET_MILLISECONDS = 30_000;

/**
 * @param {GameInfo} gameInfo
 * @param {Game} game
 * @param {Go} go
 * @param {Connection<View>} connection
 * @returns {() => void} Stops the reports.
 */
export function playRace(gameInfo, game, go, connection) {
  const session = playSealed(gameInfo, game, go, {
    finish: "finish/",
    giveUp: "give-up/",
    async post(path, body) {
      const reply = (await connection.call(path, body))?.body;
      return typeof reply?.ok === "boolean" ? reply : null;
    },
    onEnd(reply) {
      if (reply.ok) standingNotice();
      connection.poll();
    },
  });

  let told = { filled: 0, at: Date.now() };
  async function report() {
    const filled = percentFilled(game, go.puzzle, session.state);
    const isNews = filled !== told.filled || Date.now() - told.at > QUIET_MILLISECONDS;
    if (session.outcome || !isNews) return;
    told = { filled, at: Date.now() };
    if (!(await connection.call("progress/", { filled }))) told.at = 0;
  }
  const reporting = setInterval(report, REPORT_MILLISECONDS);
  return () => clearInterval(reporting);
}
