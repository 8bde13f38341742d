/** The Fillomino board. */

import { GridBoard, numeral } from "../../kit/board/grid-board.js";
import { spotTowards } from "../../kit/board/path.js";
import { sketching } from "../../kit/board/sketches.js";
import { drawNote, drawNumber, frames } from "../../kit/digits/drawing.js";
import { drawKeypad } from "../../kit/digits/keypad.js";
import { digitsIn } from "../../kit/digits/marks.js";
import { marksIndex } from "../../kit/digits/state.js";
import { svg, update } from "../../kit/lib/dom.js";
import { Entry } from "./entry.js";
import { copying } from "./gestures.js";
import { keypad } from "./keypad.js";
import { describe, narrate } from "./speech.js";
import { finishedCells } from "./state.js";

/** @import { Host, State, Stroke, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/** In the units of a numeral's font, which is 20 high. */
const WIDEST_NUMBER = 29;

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const board = new GridBoard(puzzle);
  board.svg.classList.add("of-digits");
  const entry = new Entry(puzzle, host);
  const panel = keypad(entry, host);
  const cells = board.cells.map((cell) => drawCell(board, cell, puzzle.givens[cell] !== 0));
  const borders = svg("path", { class: "borders" });
  const selection = svg("path", { class: "selection" });
  const sketches = svg("g");
  board.over.append(borders, selection, sketches);

  /**
   * A plain drag from a number copies it, and any other stroke selects.
   * @param {Stroke} stroke
   * @param {State} state
   */
  function read({ path, alternate }, state) {
    const passed = board.cellsAlong(path);
    const copies = !alternate && passed.length > 1 && state[passed[0]] !== 0;
    return copies
      ? { selected: passed.slice(-1), changes: copying(puzzle, state, passed) }
      : { selected: passed, changes: [] };
  }

  /** @type {number[] | null} What the stroke under way selects. Keys can come before it ends. */
  let stroked = null;
  return {
    svg: board.svg,
    panel,
    spots: board.spots,
    draw({ state, stroke, finished }) {
      const done = finishedCells(puzzle, state);
      for (const cell of board.cells) {
        cells[cell](state[cell], state[marksIndex(puzzle, cell)], done.has(cell));
      }
      const isClosed = (/** @type {number[]} */ pair) =>
        pair.every((cell) => state[cell]) || pair.some((cell) => done.has(cell));
      update(borders, { d: board.borders((a, b) => state[a] !== state[b] && isClosed([a, b])) });
      stroked = stroke && read(stroke, host.state()).selected;
      update(selection, { d: finished ? "" : frames(board, stroked ?? entry.selected) });
      drawKeypad(panel, host, finished);
    },
    sketch: sketching(sketches, (cell, number) => drawSketch(board, cell, number)),
    gesture(stroke, state) {
      const { selected, changes } = read(stroke, state);
      if (stroke.done) entry.select(selected);
      return changes;
    },
    step(spot, direction) {
      const next = spotTowards(board.spots, spot, direction);
      entry.select([next]);
      host.redraw();
      return next;
    },
    key(event, spot) {
      if (stroked) entry.select(stroked);
      else if (entry.selected.length === 0) entry.select([spot]);
      return entry.key(event);
    },
    describe: (cell, state) => describe(puzzle, cell, state),
    narrate: (changes, state) => narrate(puzzle, changes, state),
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
  const text = drawNumber(board, cell, isGiven);
  update(text, { lengthAdjust: "spacingAndGlyphs" });
  const notes = board.centred(cell);
  board.under.append(tint);
  board.over.append(text, notes);
  let noted = 0;

  /**
   * @param {number} number
   * @param {number} marks
   * @param {boolean} isFinished
   */
  return (number, marks, isFinished) => {
    update(tint, { "data-finished": isFinished && number });
    // Three digits or more are set narrow, to stay inside their cell.
    update(text, { text: number || "", textLength: number > 99 && WIDEST_NUMBER });
    const showing = number ? 0 : marks;
    if (showing !== noted)
      notes.replaceChildren(...digitsIn(showing).map((each) => drawNote(each)));
    noted = showing;
  };
}

/**
 * A supposed number is ringed, and covers any pencil marks.
 * @param {GridBoard} board
 * @param {number} cell
 * @param {number} number
 */
function drawSketch(board, cell, number) {
  const text = numeral({ x: 0, y: 0 }, 0.48, { text: number });
  return board.centred(cell, svg("circle", { r: 0.36 }), text);
}
