/** The Fillomino board. */

import { GridBoard, numeral } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { spotTowards } from "../../kit/board/path.js";
import { sketching } from "../../kit/board/sketches.js";
import { drawNote, frames, numberLayer } from "../../kit/digits/drawing.js";
import { drawKeypad } from "../../kit/digits/keypad.js";
import { digitsIn } from "../../kit/digits/marks.js";
import { marksIndex } from "../../kit/digits/state.js";
import { svg, update } from "../../kit/lib/dom.js";
import { Entry } from "./entry.js";
import { copying } from "./gestures.js";
import { keypad } from "./keypad.js";
import { describe, narrate } from "./speech.js";
import { answerOf, finishedCells } from "./state.js";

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
  const drawCells = addCells(board, puzzle);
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
      drawCells(state, done);
      /** @type {(one: number, other: number) => boolean} */
      const isClosed = (one, other) =>
        (state[one] !== 0 && state[other] !== 0) || done.has(one) || done.has(other);
      update(borders, { d: board.borders((a, b) => state[a] !== state[b] && isClosed(a, b)) });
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
 * Add the cells' tints, numbers and notes, and return the function that keeps them current.
 * @param {GridBoard} board
 * @param {Puzzle} puzzle
 */
function addCells(board, puzzle) {
  const tints = new Layer((cell) => board.square(cell, { class: "tint" }), { fades: true });
  const numbers = numberLayer(board, puzzle.givens);
  const notes = new Layer((cell) => board.centred(cell));
  board.under.append(tints.element);
  board.over.append(numbers.element, notes.element);

  /**
   * @param {State} state
   * @param {Set<number>} finished
   */
  return (state, finished) => {
    tints.draw(
      board.cells.map((cell) => finished.has(cell) && state[cell]),
      (tint, number) => update(tint, { "data-finished": number }),
    );
    numbers.draw(answerOf(puzzle, state), (text, number) =>
      update(text, {
        text: number,
        // Three digits or more are set narrow, to stay inside their cell.
        textLength: number > 99 && WIDEST_NUMBER,
        lengthAdjust: number > 99 && "spacingAndGlyphs",
      }),
    );
    notes.draw(
      board.cells.map((cell) => (state[cell] ? 0 : state[marksIndex(puzzle, cell)])),
      (group, marks) => group.replaceChildren(...digitsIn(marks).map((each) => drawNote(each))),
    );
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
