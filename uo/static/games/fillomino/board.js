/** The Fillomino board. */

import { GridBoard, numeral } from "../../kit/board/grid-board.js";
import { spotTowards } from "../../kit/board/path.js";
import { svg, update } from "../../kit/lib/dom.js";
import { Entry } from "./entry.js";
import { copying } from "./gestures.js";
import { keypad } from "./keypad.js";
import { describe, narrate } from "./speech.js";
import { digitsIn, finishedCells, marksIndex } from "./state.js";

/** @import { Host, State, Stroke, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

const NUMBER_HEIGHT = 0.58;
const NOTE_HEIGHT = 0.32;
const NOTE_SPACING = 0.28;
const NOTES_A_ROW = 3;

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const board = new GridBoard(puzzle);
  const entry = new Entry(puzzle, host);
  const panel = keypad(entry, host);
  const cells = board.cells.map((cell) => drawCell(board, cell, puzzle.givens[cell] !== 0));
  const borders = svg("path", { class: "borders" });
  const selection = svg("path", { class: "selection" });
  board.over.append(borders, selection);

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
      update(panel, { "data-notes": host.alternate(), hidden: finished });
    },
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
  const text = numeral(board.middle(cell), NUMBER_HEIGHT, { class: isGiven ? "given" : "written" });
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
    update(text, { text: number || "" });
    const showing = number ? 0 : marks;
    if (showing !== noted) notes.replaceChildren(...digitsIn(showing).map(drawNote));
    noted = showing;
  };
}

/**
 * Each digit has its own place in the cell.
 * @param {number} digit
 */
function drawNote(digit) {
  const x = (((digit - 1) % NOTES_A_ROW) - 1) * NOTE_SPACING;
  const y = (Math.floor((digit - 1) / NOTES_A_ROW) - 1) * NOTE_SPACING;
  return numeral({ x, y }, NOTE_HEIGHT, { class: "note", text: digit });
}

/**
 * Path data for a frame just inside each of these cells.
 * @param {GridBoard} board
 * @param {number[]} cells
 */
function frames({ grid }, cells) {
  return cells.map((cell) => `M${grid.x(cell)} ${grid.y(cell)}m.06 .06h.88v.88h-.88z`).join("");
}
