/** Where the time went: the longest pauses, and the hint that the game would have given in each. */

import { find, html, svg, update } from "../lib/dom.js";
import { clockTime } from "../lib/words.js";
import { hintFor } from "../play/hints.js";
import { WhatIfPlayer } from "../play/what-if.js";

/** @import { Made } from "../engines/interface.js" */
/** @import { Game } from "../game.js" */
/** @import { Pause, Recording } from "./recording.js" */

const PAUSES_LISTED = 4;

/** @param {number} milliseconds */
function span(milliseconds) {
  return milliseconds < 60_000
    ? `${Math.floor(milliseconds / 1000)} s`
    : clockTime(milliseconds / 1000);
}

export class Pauses {
  /** @type {Map<Pause, HTMLElement>} */
  #buttons = new Map();
  #game;
  #made;
  #recording;
  #whatIf;

  /**
   * @param {Game} game
   * @param {Made<any, any>} made
   * @param {Recording} recording
   * @param {import("../play/hints.js").Drawn} board
   * @param {(pause: Pause) => void} visit Called when one is chosen.
   */
  constructor(game, made, recording, board, visit) {
    this.#game = game;
    this.#made = made;
    this.#recording = recording;
    const line = find("#replay-words");
    this.#whatIf = new WhatIfPlayer(board, line, () => line.replaceChildren(...this.#whatIf.words));
    this.longest = recording.longestPauses(PAUSES_LISTED);
    const { duration } = recording;
    for (const pause of this.longest) {
      const { from, length } = pause;
      const when = pause.made === 0 ? "first look" : `at ${clockTime(from / 1000)}`;
      const button = html("button", {}, html("strong", {}, span(length)), " ", when);
      button.addEventListener("click", () => visit(pause));
      this.#buttons.set(pause, button);
      const mark = svg("rect", { x: from / duration, width: length / duration, height: 1 });
      find("#replay-marks").append(mark);
    }
    find("#replay-pauses").append(...this.#buttons.values());
  }

  /**
   * A hint can take a search, so it is only worked out when its pause is chosen.
   * @param {Pause | null} chosen The board is at its start. Null lights nothing.
   */
  explain(chosen) {
    for (const [pause, button] of this.#buttons) {
      update(button, { "aria-pressed": String(pause === chosen) });
    }
    const hint = chosen && hintFor(this.#game, this.#made, this.#recording.stateAfter(chosen.made));
    this.#whatIf.show(hint);
    const text = chosen ? (hint?.text ?? "There is no hint for this position.") : this.#summary();
    update(find("#replay-words"), { text, "data-hint": Boolean(hint) });
  }

  #summary() {
    const { length: count } = this.longest;
    if (count === 0) return "There was no pause to speak of.";
    const waited = this.longest.reduce((sum, pause) => sum + pause.length, 0);
    const percent = Math.round((100 * waited) / this.#recording.duration);
    const [these, one] = count === 1 ? ["This pause", "it"] : ["These pauses", "one"];
    return `${these} took ${percent}% of the time. Choose ${one} to see what there was to find.`;
  }
}
