/** The Sudoku board. */

import { GridBoard } from "../../kit/board/grid-board.js";
import { spotTowards } from "../../kit/board/path.js";
import { drawNumber, frames } from "../../kit/digits/drawing.js";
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
  const cells = board.cells.map((cell) => drawCell(board, cell, puzzle.givens[cell] !== 0));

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
    for (const cell of board.cells) {
      /** @type {Notes} */
      const own = digitsIn(pencil.shown(cell, host.options.keepNotes)).map((digit) => [
        digit,
        digit === lit ? "like" : "plain",
      ]);
      const notes = state[cell] ? [] : sketch.over(cell, own);
      cells[cell](state[cell], notes, Boolean(lit) && state[cell] === lit);
    }
    update(selection, { d: frames(board, selected) });
    update(seen, { d: only === null ? "" : squares(board, layout.peers[only]) });
    keys.draw(answerOf(puzzle, state), finished);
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
 * Add a cell to the board, and return the function that keeps it current.
 * @param {GridBoard} board
 * @param {number} cell
 * @param {boolean} isGiven
 */
function drawCell(board, cell, isGiven) {
  const tint = board.square(cell, { class: "tint" });
  const text = drawNumber(board, cell, isGiven, DIGIT_HEIGHT);
  const marks = board.centred(cell);
  board.under.append(tint);
  board.over.append(text, marks);
  let drawn = "";

  /**
   * @param {number} digit
   * @param {Notes} notes
   * @param {boolean} isLit
   */
  return (digit, notes, isLit) => {
    update(tint, { "data-like": isLit });
    update(text, { text: digit || "" });
    if (`${notes}` !== drawn) marks.replaceChildren(...notes.map((it) => drawCandidate(...it)));
    drawn = `${notes}`;
  };
}

/**
 * Path data that covers these cells.
 * @param {GridBoard} board
 * @param {number[]} cells
 */
function squares({ grid }, cells) {
  return cells.map((cell) => `M${grid.x(cell)} ${grid.y(cell)}h1v1h-1z`).join("");
}
