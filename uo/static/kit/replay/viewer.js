/** A solve played back: a still board, the controls and the pauses, kept in step. */

import { stillBoard } from "../board/still.js";
import { find, update } from "../lib/dom.js";
import { Controls } from "./controls.js";
import { Pauses } from "./pauses.js";
import { Playhead } from "./playhead.js";
import { Recording } from "./recording.js";

/** @import { Game } from "../game.js" */
/** @import { Advised } from "../play/hints.js" */
/** @import { Logged } from "../play/history.js" */
/** @import { Pause } from "./recording.js" */

export class Viewer {
  /** How many moves the board was last drawn with. */
  #drawn = -1;
  #recording;
  #board;
  #controls;
  #pauses;

  /**
   * @param {Game} game
   * @param {Advised} made
   * @param {Logged[]} log
   * @param {string} [about] For moves that no player made: said in place of where the time went.
   */
  constructor(game, made, log, about) {
    const recording = new Recording(game.blank(made.puzzle), log);
    this.#recording = recording;
    this.#board = stillBoard(game, made.puzzle);
    this.playhead = new Playhead(recording, () => this.#draw());
    this.#controls = new Controls(recording, this.playhead, (moves) => this.#step(moves));
    this.#pauses = about
      ? null
      : new Pauses(game, made, recording, this.#board, (pause) => this.#visit(pause));
    update(find("#replay-time"), { hidden: Boolean(about) });
    update(find("#replay-about"), { text: about ?? "", hidden: !about });
    find("#replay-board").append(this.#board.svg);
    if (this.#board.clues) find("#replay").after(this.#board.clues);
    find("#replay").hidden = false;
    const sheet = find("#replay").closest("dialog");
    sheet?.addEventListener("close", () => this.playhead.pause());
    this.#draw();
  }

  /** Play, unless the system asks for reduced motion. */
  start() {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.playhead.play();
  }

  showLongestPause() {
    const longest = this.#pauses?.longest[0];
    if (longest) this.#visit(longest);
  }

  /** @param {Pause} pause */
  #visit(pause) {
    this.playhead.stopAfter(pause.made);
    this.#pauses?.explain(pause);
  }

  /** @param {number} moves 1 or -1. */
  #step(moves) {
    const before = this.playhead.made;
    this.playhead.stopAfter(before + moves);
    const { made } = this.playhead;
    if (made === before) return;
    const text =
      made > before ? this.#board.narrate(this.#recording.moves[before].changes) : "Back a move.";
    update(find("#replay-announcer"), { text });
  }

  #draw() {
    this.#controls.draw();
    const { made, isAtEnd } = this.playhead;
    if (made === this.#drawn) return;
    const isJump = made !== this.#drawn + 1;
    this.#drawn = made;
    this.#board.show(this.#recording.stateAfter(made), isAtEnd, isJump);
    this.#pauses?.explain(null);
    const label = isAtEnd ? "The solved board" : `The board at move ${made}`;
    update(find("#replay-board"), { "aria-label": label });
  }
}
