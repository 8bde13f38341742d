/** The Sudoku board. */

import { GridBoard } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { spotTowards } from "../../kit/board/path.js";
import { frames, numberLayer } from "../../kit/digits/drawing.js";
import { digitsIn } from "../../kit/digits/marks.js";
import { svg, update } from "../../kit/lib/dom.js";
import { Entry } from "./entry.js";
import { keypad } from "./keypad.js";
import { layoutOf } from "./layout.js";
import { drawCandidate, Sketch } from "./sketch.js";
import { speech } from "./speech.js";
import { answerOf, Pencil } from "./state.js";

/** @import { Host, Scene, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */
/** @import { Notes } from "./sketch.js" */

const DIGIT_HEIGHT = 0.66;

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const layout = layoutOf(puzzle.w);
  const board = new GridBoard(puzzle);
  const entry = new Entry(puzzle, host);
  const keys = keypad(entry);
  const seen = svg("path", { class: "seen" });
  const selection = svg("path", { class: "selection" });
  const boxes = board.borders((cell, other) => layout.boxOf[cell] !== layout.boxOf[other]);
  board.svg.classList.add("of-digits");
  board.under.append(seen);
  board.over.append(svg("path", { class: "borders", d: boxes }), selection);
  const sketch = new Sketch(board, layout);
  const drawCells = addCells(board, puzzle);

  /** @type {number[] | null} What the stroke under way selects. Keys can come before it ends. */
  let stroked = null;
  /** @type {Scene | undefined} */
  let latest;

  /** @param {Scene} scene */
  function draw(scene) {
    const { state, stroke, finished } = scene;
    latest = scene;
    stroked = stroke && entry.inHand === null ? board.cellsAlong(stroke.path) : null;
    const selected = finished ? [] : (stroked ?? entry.selected);
    const only = selected.length === 1 && !sketch.isShowing ? selected[0] : null;
    // A hint has the board's lights to itself.
    const lit = finished || sketch.isShowing ? 0 : entry.inHand || (only !== null && state[only]);
    const pencil = new Pencil(puzzle, state);
    const digits = answerOf(puzzle, state);
    const notes = board.cells.map((cell) => {
      if (digits[cell]) return [];
      /** @type {Notes} */
      const own = digitsIn(pencil.shown(cell, host.options.keepNotes)).map((digit) => [
        digit,
        digit === lit ? "like" : "plain",
      ]);
      return sketch.over(cell, own);
    });
    drawCells(digits, notes, lit || null);
    update(selection, { d: frames(board, selected) });
    update(seen, { d: only === null ? "" : board.squares(layout.peers[only]) });
    keys.draw(digits, finished);
  }

  return {
    svg: board.svg,
    panel: keys.panel,
    spots: board.spots,
    draw,
    sketch(reasons) {
      if (sketch.show(reasons) && latest) draw(latest);
    },
    gesture({ path, alternate, done }, state) {
      const [passed, digit] = [board.cellsAlong(path), entry.inHand];
      if (done) entry.selected = digit === null ? passed : [];
      return digit === null ? [] : entry.entering(state, passed, digit, alternate);
    },
    step(spot, direction) {
      const next = spotTowards(board.spots, spot, direction);
      entry.selected = [next];
      host.redraw();
      return next;
    },
    key(event, spot) {
      return entry.key(event, stroked ?? (entry.selected.length > 0 ? entry.selected : [spot]));
    },
    ...speech(puzzle, host.options, sketch),
  };
}

/**
 * Add the cells' tints, digits and notes, and return the function that keeps them current.
 * @param {GridBoard} board
 * @param {Puzzle} puzzle
 */
function addCells(board, { givens }) {
  const tints = new Layer((cell) => board.square(cell, { class: "tint", "data-like": true }));
  const texts = numberLayer(board, givens, DIGIT_HEIGHT);
  const marks = new Layer((cell) => board.centred(cell));
  board.under.append(tints.element);
  board.over.append(texts.element, marks.element);

  /**
   * @param {number[]} digits
   * @param {Notes[]} notes
   * @param {number | null} lit The digit whose cells are tinted.
   */
  return (digits, notes, lit) => {
    tints.draw(digits.map((digit) => digit === lit));
    texts.draw(digits, (text, digit) => update(text, { text: digit }));
    marks.draw(notes.map(String), (group, _, cell) =>
      group.replaceChildren(...notes[cell].map((it) => drawCandidate(...it))),
    );
  };
}
