/** Thin bars beside a zoomed board, which show the part of it that is in sight. */

import { html, update } from "../lib/dom.js";

/** @import { Box } from "../game.js" */

/** Rounding leaves a whole board a hair short of being all in sight. */
const NEARLY_ALL = 0.99;

export class ScrollBars {
  #across = html("div", { class: "scroll-bar across", hidden: true });
  #down = html("div", { class: "scroll-bar down", hidden: true });

  /** @param {HTMLElement} room */
  constructor(room) {
    room.append(this.#across, this.#down);
  }

  remove() {
    this.#across.remove();
    this.#down.remove();
  }

  /**
   * @param {Box} sight
   * @param {Box} whole
   */
  show(sight, whole) {
    place(this.#across, (sight.x - whole.x) / whole.width, sight.width / whole.width);
    place(this.#down, (sight.y - whole.y) / whole.height, sight.height / whole.height);
  }
}

/**
 * @param {HTMLElement} bar
 * @param {number} from
 * @param {number} share
 */
function place(bar, from, share) {
  update(bar, { hidden: share > NEARLY_ALL });
  bar.style.setProperty("--from", `${100 * from}%`);
  bar.style.setProperty("--share", `${100 * share}%`);
}
