/** The server's clock on the page. It stands in for a `Pause`, and nothing stops it. */

import { find, update } from "../lib/dom.js";
import { clockTime } from "../lib/words.js";

/** @import { Options } from "../game.js" */
/** @import { Session } from "../play/session.js" */

const TICK_MILLISECONDS = 250;

/** Fires `expire` when the time allowed runs out. */
export class ServerClock extends EventTarget {
  paused = false;
  /** @type {Options} */
  options = {};
  #startedAt;
  #startDate;

  /**
   * @param {Session} session
   * @param {number} elapsed The milliseconds that the server has counted so far.
   * @param {number} limit
   */
  constructor(session, elapsed, limit) {
    super();
    this.session = session;
    this.limit = limit;
    this.#startedAt = performance.now() - elapsed;
    this.#startDate = Date.now() - elapsed;
  }

  /** A page's own clock stands still while its device sleeps, and the date does not. */
  get #elapsed() {
    return Math.floor(Math.max(performance.now() - this.#startedAt, Date.now() - this.#startDate));
  }

  watch() {
    const { session } = this;
    const tick = () => {
      if (session.outcome) return clearInterval(ticking);
      session.timer.start();
      session.timer.advanceTo(this.#elapsed);
      this.draw();
      if (this.#elapsed < this.limit) return;
      clearInterval(ticking);
      this.dispatchEvent(new Event("expire"));
    };
    const ticking = setInterval(tick, TICK_MILLISECONDS);
    find("#clock").hidden = false;
    tick();
  }

  toggle() {}

  draw() {
    update(find("#time"), { text: clockTime(this.session.seconds) });
    update(find("#clock"), { "data-hidden": !this.options.showTimer });
  }
}
