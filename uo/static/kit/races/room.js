/** A race's page, which follows the server's view from the lobby to the results. */

import { find, update } from "../lib/dom.js";
import { standingNotice } from "../play/voice.js";
import { Connection } from "../tables/connection.js";
import { forgetToken } from "../tables/tokens.js";
import { OUT_OF_REACH } from "../web/notice.js";
import { closeSheets } from "../web/sheets.js";
import { playRace } from "./board.js";
import { drawCard, drawCountdown } from "./card.js";
import { drawLeaders, drawStandings } from "./standings.js";
import { KIND, nameAt, ordinal, ownRacer, wordsFor } from "./view.js";

/** @import { Game } from "../game.js" */
/** @import { GameInfo } from "../play/choice.js" */
/** @import { View } from "./view.js" */

const FORBIDDEN = 403;
const POLL_MILLISECONDS = { lobby: 1000, playing: 1500, over: 3000 };
const TICK_MILLISECONDS = 100;
/** Long enough to see the board come right. */
const LINGER_MILLISECONDS = 700;
/** The server's `PATIENCE`. A host's page breaks the silence well within it. */
const PATIENCE_MILLISECONDS = 120_000;
const ANNOUNCED_PLACES = 3;

export class RaceRoom {
  /** By `performance.now`, while there is a countdown. */
  #startsAt = 0;
  #countdown = 0;
  #silence = 0;
  #hasPlayed = false;
  /** @type {(() => void) | null} Set while the board is shown. */
  #stopPlaying = null;

  /**
   * @param {GameInfo} gameInfo
   * @param {Game} game
   * @param {string} table
   * @param {string} api
   */
  constructor(gameInfo, game, table, api) {
    this.gameInfo = gameInfo;
    this.game = game;
    /** @type {Connection<View>} */
    this.connection = new Connection(KIND, table, api, {
      onView: (/** @type {View} */ view) => this.#show(view),
      onReach: (isInReach) => showProblem(isInReach ? null : OUT_OF_REACH),
      onRefusal(reason, status) {
        if (status !== FORBIDDEN) return showProblem(reason);
        forgetToken(KIND, table); // its seat was left in another tab
        location.reload();
      },
      pace: (view) => this.#pace(view),
    });
    showBoard(false);
  }

  /**
   * During the countdown, the next poll leaves just as it ends.
   * @param {View} view
   */
  #pace({ status, starts_in: wait }) {
    const left = wait ? this.#startsAt - performance.now() : Infinity;
    return Math.min(POLL_MILLISECONDS[status], Math.max(left, TICK_MILLISECONDS));
  }

  /** @param {View} view */
  #show(view) {
    drawCard(view, false);
    drawLeaders(find("#leaders"), view);
    drawStandings(find("#all-racers"), view);
    update(find("#see-all"), { text: `All ${view.racers?.length ?? ""}` });
    this.#countDown(view);
    this.#mindTheHost(view);
    if (view.go && !this.#hasPlayed) {
      this.#hasPlayed = true;
      showBoard(true);
      this.#stopPlaying = playRace(this.gameInfo, this.game, view.go, this.connection);
    } else if (this.#stopPlaying && ownRacer(view)?.outcome) {
      this.#stopPlaying();
      this.#stopPlaying = null;
      setTimeout(leaveBoard, LINGER_MILLISECONDS);
    }
    if (view.go && view.last_call) standingNotice("Last call: the race ends within a minute.");
    update(find("#race-news"), { text: newsOf(view) });
    if (view.rematch) this.connection.stop();
  }

  /** @param {View} view */
  #countDown({ starts_in: wait }) {
    clearInterval(this.#countdown);
    update(find("#countdown"), { hidden: !wait });
    if (!wait) return;
    this.#startsAt = performance.now() + wait;
    const tick = () => drawCountdown(this.#startsAt - performance.now());
    this.#countdown = window.setInterval(tick, TICK_MILLISECONDS);
    tick();
  }

  /**
   * A host's page keeps its lobby changing, so one that stands still has lost its host.
   * @param {View} view
   */
  #mindTheHost(view) {
    clearInterval(this.#silence);
    if (view.status !== "lobby") return;
    this.#silence =
      view.seat === view.host
        ? window.setInterval(() => this.connection.send("options/"), PATIENCE_MILLISECONDS / 3)
        : window.setInterval(() => drawCard(view, true), PATIENCE_MILLISECONDS);
  }
}

/** @param {boolean} isShown */
function showBoard(isShown) {
  for (const part of [".table", "#leaders", "#see-all"]) update(find(part), { hidden: !isShown });
  for (const part of ["#race-card", "#new-race-link"]) update(find(part), { hidden: isShown });
  if (isShown) window.scrollTo(0, 0);
}

function leaveBoard() {
  closeSheets();
  showBoard(false);
  update(find("#clock"), { hidden: true });
  find("#race-title").focus();
}

/** @param {string | null} text */
function showProblem(text) {
  update(find("#race-problem"), { text, hidden: !text });
}

/**
 * What a screen reader is told. Someone who is solving hears only of the first few to finish.
 * @param {View} view
 */
function newsOf(view) {
  if (!view.go) return wordsFor(view).join(". ");
  const last = view.racers?.findLast(({ place }) => place && place <= ANNOUNCED_PLACES);
  return last?.place ? `${nameAt(view, last.seat)} came ${ordinal(last.place)}.` : "Go!";
}
