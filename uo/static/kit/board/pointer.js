/** Mouse, pen and fingers, turned into strokes. A second finger cancels the stroke and zooms. */

import { distance, pointsBetween } from "./path.js";

/** @import { Point } from "../game.js" */
/** @import { Strokes } from "./strokes.js" */
/** @import { Zoom } from "./zoom.js" */

const LONG_PRESS_MILLISECONDS = 420;
const RIGHT_BUTTON = 2;
const WHEEL_PIXELS_TO_DOUBLE = 200;

// In pixels of the screen. A press is still a tap until it has wandered this far.
const MOUSE_SLOP = 4;
const TOUCH_SLOP = 9;
const SAMPLE_SPACING = 3;

/** @param {MouseEvent} event */
const screenPoint = (event) => ({ x: event.clientX, y: event.clientY });

export class Pointer {
  /** @type {Map<number, Point>} */
  #down = new Map();
  /** @type {{last: Point, slop: number, isBlind: boolean} | null} */
  #press = null;
  /** @type {{spread: number, scale: number, anchor: Point} | null} */
  #pinch = null;
  #longPress = 0;
  /**
   * Whether the board is drawn too small for a finger to aim at. A press is then blind: it makes
   * no stroke, and only tells `onBlindTap` where it ended.
   * @type {() => boolean}
   */
  isTooFine = () => false;
  /** @type {(point: Point) => void} */
  onBlindTap = () => {};

  /**
   * @param {SVGSVGElement} board
   * @param {Strokes} strokes
   * @param {Zoom} zoom
   */
  constructor(board, strokes, zoom) {
    this.strokes = strokes;
    this.zoom = zoom;
    board.addEventListener("pointerdown", (event) => {
      board.setPointerCapture(event.pointerId);
      this.#begin(event);
    });
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#end(event, true));
    board.addEventListener("pointercancel", (event) => this.#end(event, false));
    // Whatever `touch-action` says, Chrome ends a swipe in a fling, and spends the next tap on
    // stopping it.
    board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    board.addEventListener("contextmenu", (event) => event.preventDefault());
    board.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
    if (event.isPrimary) this.#down.clear();
    const point = screenPoint(event);
    this.#down.set(event.pointerId, point);
    if (this.#down.size > 1) return this.#beginPinch();

    const byMouse = event.pointerType === "mouse";
    const isBlind = event.pointerType === "touch" && this.isTooFine();
    this.#press = { last: point, slop: byMouse ? MOUSE_SLOP : TOUCH_SLOP, isBlind };
    if (isBlind) return;
    this.strokes.begin(this.zoom.toBoard(point), event.button === RIGHT_BUTTON || event.ctrlKey);
    // A finger shows nothing yet: it may be the start of a pinch or a long press.
    if (byMouse) this.strokes.preview();
    else this.#longPress = setTimeout(() => this.strokes.flip(), LONG_PRESS_MILLISECONDS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#down.has(event.pointerId)) return;
    const point = screenPoint(event);
    this.#down.set(event.pointerId, point);
    if (this.#pinch) return this.#movePinch(this.#pinch);
    if (!this.#press || distance(this.#press.last, point) <= this.#press.slop) return;

    clearTimeout(this.#longPress);
    const points = pointsBetween(this.#press.last, point, SAMPLE_SPACING);
    this.#press = { ...this.#press, last: point, slop: 0 };
    this.strokes.extend(points.map((each) => this.zoom.toBoard(each)));
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} meant
   */
  #end(event, meant) {
    if (!this.#down.delete(event.pointerId)) return;
    clearTimeout(this.#longPress);
    if (this.#press?.isBlind && meant) this.onBlindTap(this.zoom.toBoard(this.#press.last));
    else if (this.#press && meant) this.strokes.end();
    else this.strokes.cancel();
    this.#press = null;
    this.#pinch = null;
  }

  #fingers() {
    const [first, second] = this.#down.values();
    const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    return { middle, spread: Math.max(1, distance(first, second)) };
  }

  #beginPinch() {
    clearTimeout(this.#longPress);
    this.#press = null;
    this.strokes.cancel();
    const { middle, spread } = this.#fingers();
    this.#pinch = { spread, scale: this.zoom.scale, anchor: this.zoom.toBoard(middle) };
  }

  /** @param {{spread: number, scale: number, anchor: Point}} start */
  #movePinch(start) {
    const { middle, spread } = this.#fingers();
    this.zoom.pin((start.scale * spread) / start.spread, start.anchor, middle);
  }

  /**
   * A trackpad's pinch arrives as Ctrl and the wheel. Once zoomed in, the wheel alone pans.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    const { zoom } = this;
    if (!event.ctrlKey && zoom.scale === 1) return;
    event.preventDefault();
    const point = screenPoint(event);
    const anchor = zoom.toBoard(point);
    if (event.ctrlKey) {
      zoom.pin(zoom.scale * 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), anchor, point);
    } else {
      zoom.pin(zoom.scale, anchor, { x: point.x - event.deltaX, y: point.y - event.deltaY });
    }
  }
}
