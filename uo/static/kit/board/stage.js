/** Putting a view on the page, where pointers and keys can reach it. */

import { find, update } from "../dom.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { Strokes } from "./strokes.js";
import { Zoom } from "./zoom.js";

/** @import { Table, View } from "../game.js" */

const ZOOM_STEP = 1.8;

export class Stage {
  /**
   * @param {View} view
   * @param {Table} table
   * @param {{label: string, isFinished: () => boolean, announce: (text: string) => void}} host
   */
  constructor(view, table, { label, isFinished, announce }) {
    const board = view.svg;
    this.view = view;
    board.classList.add("board");
    update(board, { tabindex: 0, role: "application", "aria-label": label });
    find("#stage").prepend(board);

    /** @param {number} spot */
    const describe = (spot) => announce(view.describe(spot, table.state()));
    this.strokes = new Strokes(view, table, isFinished);
    this.zoom = new Zoom(board, () => {
      update(find("#fit"), { hidden: this.zoom.scale === 1 });
      view.pan?.(this.zoom.sight());
    });
    this.pointer = new Pointer(board, this.strokes, this.zoom);
    this.keyboard = new Keyboard(view, table, this.strokes, (spot) => {
      if (this.zoom.scale > 1) this.zoom.centreOn(view.spots[spot]);
      describe(spot);
    });

    board.addEventListener("focus", () => describe(this.keyboard.spot));
    board.addEventListener("pointerdown", ({ clientX, clientY }) => {
      this.keyboard.follow(this.zoom.toBoard({ x: clientX, y: clientY }));
    });
    find("#fit").addEventListener("click", () => this.#showWhole());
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

  #showWhole() {
    this.zoom.centreOn({ x: 0, y: 0 }, 1);
  }
}
