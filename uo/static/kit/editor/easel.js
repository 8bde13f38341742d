/** A draft on the stage: the game's own board, with a pen and the open cells laid over it. */

import { GridBoard } from "../board/grid-board.js";
import { lightUp } from "../board/parts.js";
import { stillBoard } from "../board/still.js";
import { svg, update } from "../lib/dom.js";
import { changesBetween } from "../play/history.js";
import { mirrorChildren } from "./mirror.js";

/** @import { Box, Game, Host, Part, State, View } from "../game.js" */
/** @import { Editor, Size } from "./editor.js" */

const MARGIN = 0.1;
/** Up and to the left in a cell, clear of its clue. */
const OPEN_MARK = "m.07 .07h.3l-.3 .3z";

/** @param {SVGSVGElement} board */
function boxOf(board) {
  const { x, y, width, height } = board.viewBox.baseVal;
  return { x, y, width, height };
}

/**
 * Each edit has the game draw a new board, off the page, and the page's copy takes on what differs.
 * The frame round it stays put, so focus, zoom and strokes last.
 */
export class Easel {
  /** @type {number[]} */
  #open = [];
  #openMarks = svg("path", { class: "open-cells" });
  #original = svg("g");
  #copy = svg("g");
  #isCopyStale = true;
  /** @type {State | null} */
  #answer = null;
  /** @type {Box | undefined} */
  #sight;
  /** @type {State} */
  #shown = [];
  #clues;
  #board;

  /**
   * @param {Game} game
   * @param {Editor} editor
   * @param {Size} size
   * @param {Host} host Its state is the draft's clues.
   */
  constructor(game, editor, size, host) {
    this.game = game;
    this.editor = editor;
    this.size = size;
    this.geometry = new GridBoard(size);
    this.#clues = host.state();
    this.#board = this.#drawBoard();

    const pen = editor.pen(this.geometry, host);
    const viewBox = Object.values(this.#frame()).join(" ");
    const layers = [this.#copy, ...(pen.overlay ? [pen.overlay] : []), this.#openMarks];
    /** @type {{x: number, y: number} | undefined} Where the clues that slide over the board end. */
    let corner;

    /** @type {View} */
    this.view = {
      ...pen,
      svg: svg("svg", { viewBox }, ...layers),
      draw: (scene) => {
        if (this.#clues !== host.state()) {
          this.#clues = host.state();
          this.#answer = null;
          this.#board = this.#drawBoard();
          if (this.#sight) corner = this.#board.pan?.(this.#sight);
        }
        if (editor.marks) this.#show(this.#answer ?? editor.marks(size, scene.state));
        this.#updateCopy();
        pen.draw?.(scene);
      },
      gesture(stroke, clues) {
        const [{ x, y }] = stroke.path;
        return corner && (x < corner.x || y < corner.y) ? [] : pen.gesture(stroke, clues);
      },
      describe: (spot, clues) => {
        const cell = this.geometry.cellAt(pen.spots[spot]);
        const isOpen = cell !== null && this.#open.includes(cell);
        return pen.describe(spot, clues) + (isOpen ? " Still open." : "");
      },
      pan: (sight) => {
        this.#sight = sight;
        corner = this.#board.pan?.(sight);
        this.#isCopyStale ||= Boolean(corner);
        this.#updateCopy();
        return corner ?? sight;
      },
    };
  }

  /**
   * Show what a verdict found.
   * @param {{open: number[], broken: Part[], answer: State | null}} findings
   */
  mark({ open, broken, answer }) {
    const { grid } = this.geometry;
    const { editor, game, size } = this;
    this.#open = open;
    this.#answer = answer;
    const d = open.map((cell) => `M${grid.x(cell)} ${grid.y(cell)}${OPEN_MARK}`).join("");
    update(this.#openMarks, { d });
    lightUp(this.#board.svg, "is-broken", broken);
    const own = editor.marks?.(size, this.#clues) ?? game.blank(editor.puzzleOf(size, this.#clues));
    this.#show(answer ?? own);
    this.#isCopyStale = true;
    this.#updateCopy();
  }

  /** @param {State} state Most moves of a pointer change nothing, and a large board is slow to draw. */
  #show(state) {
    if (changesBetween(this.#shown, state).length === 0) return;
    this.#board.show(state);
    this.#shown = state;
    this.#isCopyStale = true;
  }

  #updateCopy() {
    if (this.#isCopyStale) mirrorChildren(this.#copy, this.#original);
    this.#isCopyStale = false;
  }

  #drawBoard() {
    const puzzle = this.editor.puzzleOf(this.size, this.#clues);
    const board = stillBoard(this.game, puzzle);
    this.#shown = this.game.blank(puzzle);
    update(board.svg, boxOf(board.svg));
    this.#original.replaceChildren(board.svg);
    this.#isCopyStale = true;
    return board;
  }

  /** @returns {Box} */
  #frame() {
    const room = this.editor.room?.(this.size);
    if (!room) return boxOf(this.#board.svg);
    const [left, top] = [room.left + MARGIN, room.top + MARGIN];
    const { w, h } = this.size;
    return { x: -left, y: -top, width: left + w + MARGIN, height: top + h + MARGIN };
  }
}
