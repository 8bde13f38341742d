/** Putting a view on the page, where pointers and keys can reach it. */

import { find, findAll, update } from "../lib/dom.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { ScrollBars } from "./scroll-bars.js";
import { Strokes } from "./strokes.js";
import { Zoom } from "./zoom.js";

/** @import { Host, Point, View } from "../game.js" */

const ZOOM_STEP = 1.8;
/** A room whose shape changes by this factor has been turned, and not just lost a line to a hint. */
const TURNED = 1.4;

// In pixels. A board with smaller targets offers to zoom, and zooming makes them at least roomy.
const SMALL_TARGET = { finger: 28, mouse: 16 };
const ROOMY_TARGET = 32;
/** No finger can aim at less, so a tap zooms in rather than marking at random. */
const TINY_TARGET = 11;

const byFinger = () => matchMedia("(pointer: coarse)").matches;

export class Stage {
  /**
   * Where the clues that slide over a zoomed board end.
   * @type {Point | undefined}
   */
  #corner;
  #hasToldOfPanning = false;
  #offersZoom = false;
  #width = 0;
  #room = new ResizeObserver(() => this.#fitRoom());
  /** Called once the board has been drawn afresh, and so has lost its lights. */
  onReshape = () => {};

  /**
   * @param {View} view
   * @param {Host} host
   * @param {{label: string, isFinished: () => boolean, announce: (text: string) => void}} page
   */
  constructor(view, host, { label, isFinished, announce }) {
    const board = view.svg;
    this.view = view;
    this.host = host;
    board.classList.add("board");
    update(board, { tabindex: 0, role: "application", "aria-label": label });
    find("#stage").prepend(board);

    /** @param {number} spot */
    const describe = (spot) => announce(view.describe(spot, host.state()));
    this.strokes = new Strokes(view, host, isFinished);
    this.scrollBars = new ScrollBars(find("#stage"));
    this.zoom = new Zoom(board, () => this.#followZoom());
    this.pointer = new Pointer(board, this.strokes, this.zoom);
    this.pointer.isTooFine = () =>
      !isFinished() && this.#fittedTarget * this.zoom.scale < TINY_TARGET;
    this.pointer.onBlindTap = (point) => this.zoomIn(point);
    this.keyboard = new Keyboard(view, host, this.strokes, (spot) => {
      if (this.zoom.scale > 1) this.#clearOfClues(view.spots[spot]);
      describe(spot);
    });

    board.addEventListener("focus", () => describe(this.keyboard.spot));
    board.addEventListener("pointerdown", ({ clientX, clientY }) => {
      this.keyboard.follow(this.zoom.toBoard({ x: clientX, y: clientY }));
    });
    find("#fit").addEventListener("click", this.#toggleZoom);
    this.#room.observe(find("#stage"));
  }

  /** Leave the page, to make way for another board. */
  remove() {
    find("#fit").removeEventListener("click", this.#toggleZoom);
    this.#room.disconnect();
    this.scrollBars.remove();
    this.view.svg.remove();
  }

  #toggleZoom = () => {
    if (this.zoom.scale === 1) this.zoomIn();
    else this.#showWhole();
    this.focus();
  };

  draw() {
    if (this.strokes.isFinished()) this.#showWhole();
    this.view.svg.classList.toggle("is-solved", this.strokes.isFinished());
    this.strokes.preview();
    this.keyboard.placeCursor();
  }

  focus() {
    this.view.svg.focus({ preventScroll: true });
  }

  /** @param {Point} [point] By default, where the player last was. */
  zoomIn(point = this.view.spots[this.keyboard.spot]) {
    const scale = Math.max(this.zoom.scale * ZOOM_STEP, ROOMY_TARGET / this.#fittedTarget);
    this.zoom.centreOn(point, scale);
    this.#clearOfClues(point);
  }

  /** Bring what a hint has lit into sight, on the board and among its clues. */
  showHint() {
    const { svg, clues } = this.view;
    // The hint's words may have just taken some of the room.
    if (this.zoom.scale > 1) this.#fillRoom();
    clues?.querySelector(".is-reason, .is-target")?.scrollIntoView({ block: "nearest" });
    const lit = findAll(".is-reason, .is-target", svg);
    this.zoom.reveal(findAll(".is-target", svg), lit, () => this.#corner);
  }

  /** How many pixels wide the smallest things to press are, with the whole board in view. */
  get #fittedTarget() {
    return this.zoom.fittedUnit * (this.view.targetSize ?? 1);
  }

  /**
   * Put a point in the middle of what the clues leave of the stage.
   * @param {Point} point
   */
  #clearOfClues(point) {
    const sight = this.zoom.sight();
    const { x, y } = this.#corner ?? sight;
    this.zoom.centreOn({ x: point.x - (x - sight.x) / 2, y: point.y - (y - sight.y) / 2 });
  }

  /**
   * Give the board its size in pixels. A grid tries its items at more than one size, so with a
   * percentage Chromium would lay out every shape of the board again, twice, at each move.
   */
  #fillRoom() {
    const { width, height } = getComputedStyle(find("#stage"));
    Object.assign(this.view.svg.style, { width, height });
  }

  #fitRoom() {
    const { view, host, zoom } = this;
    this.#fillRoom();
    const aspect = view.svg.clientHeight / view.svg.clientWidth;
    const isTurned = Math.max(aspect / host.aspect, host.aspect / aspect) > TURNED;
    if (!view.reshape || !isTurned) return zoom.refit();
    host.aspect = aspect;
    view.reshape(aspect);
    zoom.reset();
    this.draw();
    this.onReshape();
  }

  #followZoom() {
    const { zoom } = this;
    const sight = zoom.sight();
    const isZoomed = zoom.scale > 1;
    // Only a new width counts: a hint that shortens the board must not shift the tools along.
    if (this.#width !== zoom.board.clientWidth) {
      this.#width = zoom.board.clientWidth;
      this.#offersZoom = this.#fittedTarget < SMALL_TARGET[byFinger() ? "finger" : "mouse"];
    }
    this.#corner = this.view.pan?.(sight);
    this.scrollBars.show(sight, zoom.whole);
    update(find("#fit"), { hidden: !isZoomed && !this.#offersZoom, "data-zoomed": isZoomed });
    if (isZoomed && !this.#hasToldOfPanning) {
      this.#hasToldOfPanning = true;
      this.host.say(
        byFinger() ? "Drag with two fingers to move around." : "Scroll to move around.",
      );
    }
  }

  #showWhole() {
    this.zoom.centreOn({ x: 0, y: 0 }, 1);
  }
}
