/** Where the time went: the longest pauses, and the hint that the game would have given in each. */

import { find, html, svg, update } from "../lib/dom.js";
import { clockTime } from "../lib/words.js";
import { hintFor } from "../play/hints.js";
import { WhatIfPlayer } from "../play/what-if.js";

/** @import { Game, Hint } from "../game.js" */
/** @import { Advised } from "../play/hints.js" */
/** @import { Pause, Recording } from "./recording.js" */

const PAUSES_LISTED = 4;
const NO_HINT = "There is no hint for this position.";

/** @param {number} milliseconds */
function span(milliseconds) {
  return milliseconds < 60_000
    ? `${Math.floor(milliseconds / 1000)} s`
    : clockTime(milliseconds / 1000);
}

export class Pauses {
  /** @type {Map<Pause, HTMLElement>} */
  #buttons = new Map();
  /** @type {Pause | null} */
  #chosen = null;
  #game;
  #made;
  #recording;
  #narrate;
  #whatIf;

  /**
   * @param {Game} game
   * @param {Advised} made
   * @param {Recording} recording
   * @param {ReturnType<typeof import("../board/still.js").stillBoard>} board
   * @param {(pause: Pause) => void} visit Called when one is chosen.
   */
  constructor(game, made, recording, board, visit) {
    this.#game = game;
    this.#made = made;
    this.#recording = recording;
    this.#narrate = board.narrate;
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
  async explain(chosen) {
    this.#chosen = chosen;
    for (const [pause, button] of this.#buttons) {
      update(button, { "aria-pressed": String(pause === chosen) });
    }
    if (!chosen) return this.#show(this.#summary());
    const state = this.#recording.stateAfter(chosen.made);
    const { adviser } = this.#made;
    if (!adviser) return this.#show(hintFor(this.#game, this.#made, state) ?? NO_HINT);
    this.#show("Thinking…");
    const advice = await adviser.advise(state, this.#narrate).catch(() => NO_HINT);
    if (this.#chosen === chosen) this.#show(advice);
  }

  /** @param {Hint | string} advice */
  #show(advice) {
    const [hint, text] = typeof advice === "string" ? [null, advice] : [advice, advice.text];
    this.#whatIf.show(hint);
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
