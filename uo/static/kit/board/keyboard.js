/** The keyboard's cursor, and the strokes that keys stand for. */

import { svg, update } from "../lib/dom.js";
import { nearestSpot, pointsBetween, spotTowards } from "./path.js";

/** @import { Host, Point, View } from "../game.js" */
/** @import { Strokes } from "./strokes.js" */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const SAMPLES_A_CURSOR_WIDTH = 8;

export class Keyboard {
  spot = 0;
  #dragging = false;

  /**
   * @param {View} view
   * @param {Host} host
   * @param {Strokes} strokes
   * @param {(spot: number) => void} onArrive
   */
  constructor(view, host, strokes, onArrive) {
    this.view = view;
    this.host = host;
    this.strokes = strokes;
    this.onArrive = onArrive;
    this.size = view.cursorSize ?? 1;
    const { size } = this;
    this.cursor = svg("rect", { class: "cursor", width: size, height: size, rx: size / 6 });

    const board = view.svg;
    board.append(this.cursor);
    this.placeCursor();
    board.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#take(event)) return;
      event.preventDefault();
      board.classList.add("by-keyboard");
    });
    board.addEventListener("keyup", (event) => {
      if (event.key === "Tab") board.classList.add("by-keyboard");
      if (event.key === "Shift") this.#endDrag();
    });
    board.addEventListener("blur", () => this.#endDrag());
  }

  /**
   * Stand where a pointer pressed, out of sight, so that keys carry on from there.
   * @param {Point} point
   */
  follow(point) {
    this.view.svg.classList.remove("by-keyboard");
    this.spot = nearestSpot(this.view.spots, point);
    this.placeCursor();
  }

  /**
   * Act on a key, and tell whether it meant anything here.
   * @param {KeyboardEvent} event
   */
  #take(event) {
    const { view, host, strokes } = this;
    const isListening = view.reviews || !strokes.isFinished();
    const own = isListening ? view.key?.(event, this.spot, host.state()) : undefined;
    const direction = ARROWS[event.key];
    const isAlternate = event.key.toLowerCase() === "x";
    if (own) {
      strokes.play(own);
    } else if (direction) {
      this.#step(direction, event.shiftKey);
    } else if (event.key === " " || event.key === "Enter" || isAlternate) {
      this.#endDrag();
      strokes.begin(view.spots[this.spot], isAlternate);
      strokes.end();
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {Point} direction
   * @param {boolean} dragging
   */
  #step(direction, dragging) {
    const { view, strokes } = this;
    const from = view.spots[this.spot];
    this.spot = view.step?.(this.spot, direction) ?? spotTowards(view.spots, this.spot, direction);
    this.placeCursor();
    this.onArrive(this.spot);
    if (!dragging) return this.#endDrag();
    if (!this.#dragging) strokes.begin(from, false);
    this.#dragging = true;
    strokes.extend(pointsBetween(from, view.spots[this.spot], this.size / SAMPLES_A_CURSOR_WIDTH));
  }

  #endDrag() {
    if (this.#dragging) this.strokes.end();
    this.#dragging = false;
  }

  placeCursor() {
    const { view, spot, size } = this;
    const { x, y } = view.spots[spot];
    update(this.cursor, view.outline?.(spot) ?? { x: x - size / 2, y: y - size / 2 });
  }
}
