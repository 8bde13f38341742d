/** What only matters with other people at the table: the deadline, and what they say. */

import { find, findAll, html, update } from "../../kit/lib/dom.js";
import { placeOf } from "./felt.js";
import { nameOf } from "./wording.js";

/** @import { View } from "./view.js" */

const PHRASE_MILLISECONDS = 4000;
const TICK_MILLISECONDS = 500;
const WARNING_SECONDS = 10;

export class Company {
  /** @type {View | null} */
  #view = null;
  #heardAt = 0;
  #wasWarned = false;

  /**
   * @param {(phrase: string) => void} say
   * @param {(news: string) => void} announce
   */
  constructor(say, announce) {
    this.say = say;
    this.announce = announce;
    setInterval(() => this.#drawDeadline(), TICK_MILLISECONDS);
  }

  /** @param {View} view */
  hear(view) {
    const before = this.#view;
    [this.#view, this.#heardAt] = [view, performance.now()];
    this.#drawDeadline();
    if (!before) return this.#offerPhrases(view);
    for (const { version, seat, phrase } of view.said) {
      if (version > before.version) this.#showPhrase(view, seat, view.phrases[phrase]);
    }
    for (const [seat, sitter] of view.seats.entries()) {
      const was = before.seats[seat];
      if (!sitter || !was || seat === view.seat) continue;
      if (sitter.bot && !was.bot) this.announce(`${was.name} left, and a bot took the seat.`);
      else if (sitter.away && !was.away) this.announce(`A bot is playing for ${sitter.name}.`);
    }
  }

  /** @param {View} view */
  #offerPhrases({ phrases }) {
    for (const [key, words] of Object.entries(phrases)) {
      const button = html("button", { class: "button" }, words);
      button.addEventListener("click", () => this.say(key));
      find("#phrases").append(button);
    }
  }

  /**
   * @param {View} view
   * @param {number} seat
   * @param {string} words
   */
  #showPhrase(view, seat, words) {
    const bubble = html("span", {}, words);
    find(".phrase", placeOf(view, seat)).replaceChildren(bubble);
    setTimeout(() => bubble.remove(), PHRASE_MILLISECONDS);
    this.announce(`${nameOf(view, seat)} said: ${words}`);
  }

  #drawDeadline() {
    const view = this.#view;
    if (!view) return;
    const passed = (performance.now() - this.#heardAt) / 1000;
    const left = view.deadline === null ? null : Math.max(Math.ceil(view.deadline - passed), 0);
    const isShort = left !== null && left <= WARNING_SECONDS;
    const running = left === null || view.turn === null ? null : placeOf(view, view.turn);
    for (const clock of findAll(".player .deadline")) {
      const text = running?.contains(clock) ? `${left} s` : "";
      update(clock, { text, "data-short": isShort });
    }
    const isUrgent = isShort && view.turn === view.seat;
    if (isUrgent && !this.#wasWarned) this.announce(`A bot will play for you in ${left} seconds.`);
    this.#wasWarned = isUrgent;
  }
}
