/**
 * Shapes that are made when they first have something to show. Chromium walks every shape of a
 * board at each move, seen or not, so a board should hold few that show nothing.
 */

import { svg } from "../lib/dom.js";

/** @typedef {string | number | boolean | null} Look How a shape looks. Anything falsy is blank. */

/** A group with a place for a shape at each index, such as each cell's. */
export class Layer {
  element = svg("g");
  /** @type {SVGElement[]} */
  #shapes = [];
  /** @type {Look[]} */
  #looks = [];
  #make;
  #fades;

  /**
   * @param {(index: number) => SVGElement} make A blank shape.
   * @param {{fades?: boolean}} [how] Whether the shapes fade in and out, by a CSS transition. One that
   *   has faded out stays, with `data-faded`.
   */
  constructor(make, { fades = false } = {}) {
    this.#make = make;
    this.#fades = fades;
  }

  /**
   * The shape at an index, made now if need be. Shapes lie in the order of their indexes.
   * @param {number} index
   */
  at(index) {
    const shapes = this.#shapes;
    if (!shapes[index]) {
      let next = index + 1;
      while (next < shapes.length && !shapes[next]) next++;
      shapes[index] = this.element.insertBefore(this.#make(index), shapes[next] ?? null);
    }
    return shapes[index];
  }

  /**
   * Bring up to date the shapes whose look has changed, and no others.
   * @template {Look} Given
   * @param {Given[]} looks By index.
   * @param {(shape: SVGElement, look: Given, index: number) => void} [paint] Not needed for shapes
   *   that are simply there or not. It is given a blank look only where shapes fade.
   */
  draw(looks, paint = () => {}) {
    const before = this.#looks;
    const changed = [...looks.keys()].filter((at) => (looks[at] || null) !== (before[at] || null));
    const made = changed.filter((index) => !this.#shapes[index]).map((index) => this.at(index));
    // A transition starts only from a style that has been worked out. The first draw has none.
    if (this.#fades && made.length > 0 && before.length > 0)
      getComputedStyle(made[0]).getPropertyValue("opacity");
    for (const index of changed) {
      const shape = this.#shapes[index];
      if (this.#fades) shape.toggleAttribute("data-faded", !looks[index]);
      if (this.#fades || looks[index]) paint(shape, looks[index], index);
      else this.#remove(index);
    }
    this.#looks = [...looks];
  }

  /** @param {number} index */
  #remove(index) {
    this.#shapes[index].remove();
    delete this.#shapes[index];
  }
}
