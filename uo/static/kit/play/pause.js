/** The timer on the page. Whenever it is stopped the board is covered, so looking costs time. */

import { find, update } from "../lib/dom.js";
import { SITE } from "../lib/storage.js";
import { clockTime } from "../lib/words.js";

/** @import { Options } from "../game.js" */
/** @import { Session } from "./session.js" */

const TICK_MILLISECONDS = 250;
const IDLE_MILLISECONDS = 5 * 60_000;

export class Pause {
  paused = false;
  #lastInput = 0;
  /** @type {BroadcastChannel | null} */
  #otherWindows = null;

  /**
   * @param {Session} session
   * @param {Options} options
   * @param {() => void} onChange
   */
  constructor(session, options, onChange) {
    this.session = session;
    this.options = options;
    this.onChange = onChange;
  }

  /** Start the timer, and from now on stop it whenever the player is away. */
  watch() {
    find("#pause").hidden = false;
    find("#pause").addEventListener("click", () => this.toggle());
    find("#resume").addEventListener("click", () => this.#set(false));
    document.addEventListener("visibilitychange", () => document.hidden && this.#set(true));
    window.addEventListener("pagehide", () => this.#set(true));
    for (const type of ["pointerdown", "pointermove", "keydown"]) {
      document.addEventListener(type, () => this.#noteInput(), { capture: true });
    }
    this.#listenToOtherWindows();
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
    this.#set(document.hidden);
  }

  toggle() {
    this.#set(!this.paused);
  }

  draw() {
    const { seconds, outcome } = this.session;
    update(find("#time"), { text: clockTime(seconds), hidden: !this.options.showTimer });
    update(find("#pause"), { disabled: Boolean(outcome) });
    const isCovered = this.paused && !outcome;
    update(find("#cover"), { hidden: !isCovered });
    update(find(".play"), { "data-covered": isCovered });
  }

  /** @param {boolean} paused */
  #set(paused) {
    const { session } = this;
    session.catchUp();
    this.paused = paused && !session.outcome;
    if (paused || session.outcome) session.timer.stop();
    else session.timer.start();
    session.saveTime();
    this.#noteInput();
    this.draw();
    this.onChange();
  }

  /** Windows that are open on one puzzle all keep the time of the one that is furthest on. */
  #listenToOtherWindows() {
    const { session } = this;
    try {
      this.#otherWindows = new BroadcastChannel(SITE + session.key);
    } catch {
      return; // A browser that blocks storage may block this too, and then windows share no board.
    }
    this.#otherWindows.addEventListener("message", ({ data }) => {
      if (!session.outcome) session.timer.advanceTo(data);
    });
  }

  #noteInput() {
    this.#lastInput = performance.now();
  }

  #tick() {
    const { timer } = this.session;
    const overdue = performance.now() - this.#lastInput - IDLE_MILLISECONDS;
    if (timer.running && overdue > 0) {
      // A laptop that slept delivers this tick late.
      timer.milliseconds = Math.floor(timer.milliseconds - overdue);
      this.#set(true);
    }
    if (timer.running) this.#otherWindows?.postMessage(timer.milliseconds);
    this.draw();
  }
}
