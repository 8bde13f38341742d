/** Staying in step with a table by polling. Views are heard in order, and each of them once. */

import { TOO_MANY } from "../web/api.js";
import { callTable, failureOf } from "./calls.js";
import { tokenFor } from "./tokens.js";

/** @import { Answer } from "../web/api.js" */

/**
 * @template View
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(isInReach: boolean) => void} onReach When the site is lost, and when it is back.
 * @property {(reason: string, status: number) => void} onRefusal A poll was refused, so they stop.
 * @property {(view: View) => number} [pace] The milliseconds between polls while in view.
 */

const USUAL_MILLISECONDS = 1000;
const HIDDEN_MILLISECONDS = 10_000;
const LONGEST_RETRY_MILLISECONDS = 8000;
/** One lost poll is not worth a word. */
const MISSES_BEFORE_SAYING = 2;

/** @template {{version: number}} View */
export class Connection {
  /** @type {View | null} The newest heard. */
  view = null;

  #misses = 0;
  #isPolling = false;
  #timer = 0;
  /** @type {AbortController | null} */
  #running = null;

  /**
   * @param {string} kind What is played, such as a game's slug.
   * @param {string} table
   * @param {string} url Of the table's view, ending in a slash.
   * @param {Listener<View>} listener
   */
  constructor(kind, table, url, listener) {
    this.kind = kind;
    this.table = table;
    this.url = url;
    this.listener = listener;
  }

  start() {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const wake = () => document.hidden || this.poll();
    document.addEventListener("visibilitychange", wake, { signal });
    window.addEventListener("online", wake, { signal });
    return this.poll();
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    clearTimeout(this.#timer);
  }

  /**
   * Call an address under the table's, and hear no view from it.
   * @param {string} path Such as `hint/`.
   * @param {object} [fields] With these it is a POST, and without them a GET.
   */
  call(path, fields) {
    return callTable(this.kind, this.table, this.url + path, fields);
  }

  /**
   * Do something at the table. If the reply is no view, as when it is refused, poll at once.
   * @param {string} path Such as `act/`.
   * @param {object} [fields]
   * @returns {Promise<Answer | null>}
   */
  async send(path, fields = {}) {
    const answer = await this.call(path, fields);
    if (!failureOf(answer) && answer?.body?.version !== undefined) {
      // What was heard before sitting down was an onlooker's view, whatever its version.
      if (answer.body.token) this.view = null;
      this.#hear(answer.body);
      this.#pollLater();
    } else {
      this.poll();
    }
    return answer;
  }

  /** Ask for news without waiting for the next turn of the clock. */
  async poll() {
    if (this.#isPolling || !this.#running) return;
    clearTimeout(this.#timer);
    this.#isPolling = true;
    const token = tokenFor(this.kind, this.table);
    const answer = await this.call(this.view ? `?after=${this.view.version}` : "");
    this.#isPolling = false;
    if (!this.#running) return;
    const heard = answer?.status === TOO_MANY ? null : answer;
    this.#noteReach(heard !== null);
    const refusal = heard && failureOf(heard);
    if (refusal) {
      this.stop();
      this.listener.onRefusal(refusal, heard.status);
      return;
    }
    if (heard?.body && token === tokenFor(this.kind, this.table)) this.#hear(heard.body);
    this.#pollLater();
  }

  #pollLater() {
    clearTimeout(this.#timer);
    if (this.#running) this.#timer = window.setTimeout(() => this.poll(), this.#wait());
  }

  /** @param {View} view */
  #hear(view) {
    if (this.view && view.version <= this.view.version) return;
    this.view = view;
    this.listener.onView(view);
  }

  /** @param {boolean} wasAnswered */
  #noteReach(wasAnswered) {
    const wasInReach = this.#misses < MISSES_BEFORE_SAYING;
    this.#misses = wasAnswered ? 0 : this.#misses + 1;
    const isInReach = this.#misses < MISSES_BEFORE_SAYING;
    if (isInReach !== wasInReach) this.listener.onReach(isInReach);
  }

  #wait() {
    if (document.hidden) return HIDDEN_MILLISECONDS;
    if (this.#misses) {
      return Math.min(USUAL_MILLISECONDS * 2 ** (this.#misses - 1), LONGEST_RETRY_MILLISECONDS);
    }
    return (this.view && this.listener.pace?.(this.view)) ?? USUAL_MILLISECONDS;
  }
}
