/** Putting a view on the page, where pointers and keys can reach it. */

import { find, findAll, update } from "../lib/dom.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { Strokes } from "./strokes.js";
import { Zoom } from "./zoom.js";

/** @import { Host, Point, View } from "../game.js" */

const ZOOM_STEP = 1.8;

export class Stage {
  /**
   * Where the clues that slide over a zoomed board end.
   * @type {Point | undefined}
   */
  #corner;

  /**
   * @param {View} view
   * @param {Host} host
   * @param {{label: string, isFinished: () => boolean, announce: (text: string) => void}} page
   */
  constructor(view, host, { label, isFinished, announce }) {
    const board = view.svg;
    this.view = view;
    board.classList.add("board");
    update(board, { tabindex: 0, role: "application", "aria-label": label });
    find("#stage").prepend(board);

    /** @param {number} spot */
    const describe = (spot) => announce(view.describe(spot, host.state()));
    this.strokes = new Strokes(view, host, isFinished);
    this.zoom = new Zoom(board, () => {
      update(find("#fit"), { hidden: this.zoom.scale === 1 });
      this.#pan();
    });
    this.pointer = new Pointer(board, this.strokes, this.zoom);
    this.keyboard = new Keyboard(view, host, this.strokes, (spot) => {
      if (this.zoom.scale > 1) this.zoom.centreOn(view.spots[spot]);
      describe(spot);
    });

    board.addEventListener("focus", () => describe(this.keyboard.spot));
    board.addEventListener("pointerdown", ({ clientX, clientY }) => {
      this.keyboard.follow(this.zoom.toBoard({ x: clientX, y: clientY }));
    });
    find("#fit").addEventListener("click", () => {
      this.#showWhole();
      this.focus();
    });
    new ResizeObserver(() => this.#pan()).observe(find("#stage"));
  }

  draw() {
    if (this.strokes.isFinished()) this.#showWhole();
    this.view.svg.classList.toggle("is-solved", this.strokes.isFinished());
    this.strokes.preview();
    this.keyboard.placeCursor();
  }

  focus() {
    this.view.svg.focus({ preventScroll: true });
  }

  zoomIn() {
    this.zoom.centreOn(this.view.spots[this.keyboard.spot], this.zoom.scale * ZOOM_STEP);
  }

  /** Bring what a hint has lit into sight, on the board and among its clues. */
  showHint() {
    const { svg, clues } = this.view;
    clues?.querySelector(".is-reason, .is-target")?.scrollIntoView({ block: "nearest" });
    const lit = findAll(".is-reason, .is-target", svg);
    this.zoom.reveal(findAll(".is-target", svg), lit, () => this.#corner);
  }

  #pan() {
    this.#corner = this.view.pan?.(this.zoom.sight());
  }

  #showWhole() {
    this.zoom.centreOn({ x: 0, y: 0 }, 1);
  }
}
