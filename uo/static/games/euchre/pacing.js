/** Showing scenes slowly enough to follow, though many of them arrive in one view. */

import { scenesOf } from "./scenes.js";
import { isAloneWithBots } from "./view.js";

/** @import { Scene } from "./scenes.js" */
/** @import { Hand, View } from "./view.js" */

/** How long each kind of scene stays before the next, in milliseconds. */
const STAYS = {
  deal: 1100,
  bid: 900,
  discard: 700,
  play: 700,
  trick: 1400,
  gathered: 400,
  end: 4000,
};
/** With more than this still to show, and a deadline running, play hurries. */
const LONG_BACKLOG = 8;

export class Pacer {
  isQuick = false;

  /** @type {Scene[]} The one on show, then those that wait. */
  #scenes = [];
  /** Where the one on show stands among its hand's. */
  #place = 0;
  #shownAt = 0;
  #isReleased = false;
  #timer = 0;
  /** @type {View | null} */
  #view = null;

  /** @param {(scene: Scene, isNew: boolean) => void} show Also called when a view changes nothing. */
  constructor(show) {
    this.show = show;
  }

  get scene() {
    return this.#scenes[0];
  }

  get isCaughtUp() {
    return this.#scenes.length === 1;
  }

  /** Whether the scene stays until the player moves on. Nobody else is ever kept waiting. */
  get isHeld() {
    const { kind } = this.scene;
    if (!this.#view || this.isCaughtUp || !isAloneWithBots(this.#view)) return false;
    return kind === "end" || (kind === "trick" && this.#view.options.guided);
  }

  /** @param {View} view */
  hear(view) {
    this.#view = view;
    const all = this.#handsToShow(view).flatMap((hand) => scenesOf(view, hand));
    const startOf = (/** @type {number} */ number) =>
      all.findIndex((scene) => scene.hand.hand_number === number);
    const start = this.scene ? startOf(this.scene.hand.hand_number) : -1;
    if (start >= 0) {
      this.#scenes = all.slice(start + this.#place);
    } else {
      // Someone who is new to the hand sees it from the deal, and one who returns sees it as it is.
      const deal = startOf(view.hand_number);
      const isNewToIt = !view.over && view.actions.every(([seat]) => seat !== view.seat);
      const first = isNewToIt && !view.tricks.length ? deal : all.length - 1;
      this.#scenes = all.slice(first);
      this.#place = first - deal;
      this.#shownAt = performance.now();
    }
    this.show(this.scene, start < 0);
    this.#wait();
  }

  /** Let the next scene come as soon as there is one. */
  release() {
    this.#isReleased = true;
    this.#wait();
  }

  /**
   * A view has only the last finished hand. Bots can play out another before a player has moved on
   * from it, so earlier ones are kept. With other people waiting, they are skipped.
   * @param {View} view
   * @returns {Hand[]}
   */
  #handsToShow(view) {
    const { last_hand: last } = view;
    if (!last) return [view];
    const hands = new Set(isAloneWithBots(view) ? this.#scenes.map(({ hand }) => hand) : []);
    const earlier = [...hands].filter((it) => it.points && it.hand_number < last.hand_number);
    return [...earlier, last, ...(last.hand_number < view.hand_number ? [view] : [])];
  }

  #wait() {
    clearTimeout(this.#timer);
    if (this.isCaughtUp || (this.isHeld && !this.#isReleased)) return;
    const isLate = this.#view?.deadline !== null && this.#scenes.length > LONG_BACKLOG;
    const stay = this.#isReleased ? 0 : STAYS[this.scene.kind] / (this.isQuick || isLate ? 2 : 1);
    const left = Math.max(this.#shownAt + stay - performance.now(), 0);
    this.#timer = setTimeout(() => this.#advance(), left);
  }

  #advance() {
    this.#scenes.shift();
    this.#place = this.scene.kind === "deal" ? 0 : this.#place + 1;
    this.#shownAt = performance.now();
    this.#isReleased = false;
    this.show(this.scene, true);
    this.#wait();
  }
}
