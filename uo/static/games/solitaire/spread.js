/** The cards as they lie on the screen, and how they travel when the position changes. */

import { svg, update } from "../../kit/lib/dom.js";
import { drawCard } from "./drawing.js";
import { CARD } from "./layout.js";
import { FIRST_COLUMN, STOCK } from "./position.js";

/** @import { Point } from "../../kit/game.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {{pile: number, cards: number, by: Point}} Lifted
 * @typedef {Point & {element: SVGGElement, isFaceUp: boolean}} Shown
 */

const TRAVEL = { duration: 170, easing: "ease-out" };

// Several moves made at once are shown one by one, and the more there are the faster.
const LONGEST_STEP_MILLISECONDS = 120;
const LONGEST_FLURRY_MILLISECONDS = 700;

export class Spread {
  layer = svg("g", { class: "spread" });
  /** @type {Map<number, Shown>} */
  #cards = new Map();
  /** @type {Position | null} */
  #position = null;
  /** @type {Position[]} */
  #waiting = [];
  #made = Number.POSITIVE_INFINITY;
  #timer = 0;
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Layout} layout
   * @param {Position} position
   */
  constructor(layout, position) {
    this.layout = layout;
    const [corner] = layout.slots(layout.piles[0]);
    for (const card of position.piles.flat()) {
      this.#cards.set(card, { ...corner, element: drawCard(card), isFaceUp: false });
    }
  }

  get #isMoving() {
    return this.layer.isConnected && !this.#stillness.matches;
  }

  /**
   * Catch up with the game, by way of any positions that have not been shown yet.
   * @param {Position[]} positions From the deal to now.
   */
  follow(positions) {
    const made = positions.length - 1;
    if (made === this.#made && this.#waiting.length > 0) return;
    const unseen = positions.slice(this.#made + 1);
    if (unseen.length < 2 || !this.#isMoving) return this.jumpTo(positions, null);
    this.#made = made;
    this.#waiting = unseen;
    this.#step(Math.min(LONGEST_STEP_MILLISECONDS, LONGEST_FLURRY_MILLISECONDS / unseen.length));
  }

  /**
   * @param {Position[]} positions
   * @param {Lifted | null} lifted
   */
  jumpTo(positions, lifted) {
    this.#made = positions.length - 1;
    this.#waiting = [];
    this.#show(positions[this.#made], lifted);
  }

  /** @param {number} interval */
  #step(interval) {
    clearTimeout(this.#timer);
    const next = this.#waiting.shift();
    if (!next) return;
    this.#show(next, null);
    this.#timer = setTimeout(() => this.#step(interval), interval);
  }

  /**
   * @param {Position} position
   * @param {Lifted | null} lifted
   */
  #show(position, lifted) {
    for (const pile of this.layout.piles) {
      const cards = position.piles[pile];
      const before = this.#position?.piles[pile] ?? [];
      const corners = this.layout.corners(position, pile);
      const firstHeld = cards.length - (lifted?.pile === pile ? lifted.cards : 0);
      const firstFree = pile < FIRST_COLUMN ? 0 : cards.length - position.runLength(pile);
      let isRaised = false;
      for (const [index, card] of cards.entries()) {
        const shown = /** @type {Shown} */ (this.#cards.get(card));
        const by = lifted && index >= firstHeld ? lifted.by : null;
        // Later elements are drawn on top, so a card that arrives or is picked up goes last.
        isRaised ||= card !== before[index] || (!!by && !shown.element.hasAttribute("data-held"));
        if (isRaised) this.layer.append(shown.element);
        const corner = { x: corners[index].x + (by?.x ?? 0), y: corners[index].y + (by?.y ?? 0) };
        const isFaceUp = pile !== STOCK && index >= position.hidden[pile];
        if (!by) this.#travel(shown, corner, isFaceUp);
        Object.assign(shown, corner, { isFaceUp });
        update(shown.element, {
          transform: `translate(${corner.x} ${corner.y})`,
          "data-face-up": isFaceUp,
          "data-held": Boolean(by),
          "data-pinned": position.variant.family === "spider" && isFaceUp && index < firstFree,
        });
      }
    }
    this.#position = position;
  }

  /**
   * Slide a card from where it was, or turn it over where it lies.
   * @param {Shown} shown
   * @param {Point} corner
   * @param {boolean} isFaceUp
   */
  #travel({ element, x, y, isFaceUp: wasFaceUp }, corner, isFaceUp) {
    const slides = x !== corner.x || y !== corner.y;
    if ((!slides && isFaceUp === wasFaceUp) || !this.#isMoving) return;
    const from = slides
      ? `translate(${x}px, ${y}px) scale(1, 1)`
      : `translate(${x + CARD.width / 2}px, ${y}px) scale(0, 1)`;
    const to = `translate(${corner.x}px, ${corner.y}px) scale(1, 1)`;
    element.animate({ transform: [from, to] }, TRAVEL);
  }
}
