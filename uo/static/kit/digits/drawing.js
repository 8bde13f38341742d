/** Drawing numbers, pencil marks and the selection. The board needs the class `of-digits`. */

import { BASELINE, FONT_SIZE, numeral } from "../board/grid-board.js";
import { Layer } from "../board/layer.js";
import { svg, update } from "../lib/dom.js";

/** @import { GridBoard } from "../board/grid-board.js" */

const NUMBER_HEIGHT = 0.58;
const NOTE_HEIGHT = 0.32;
const NOTE_SPACING = 0.28;
const NOTES_A_ROW = 3;

/**
 * A layer for the cells' numbers. Like a `numeral`, they are set large and scaled down, but all
 * together: each transform of its own would be more for Chromium to paint.
 * @param {GridBoard} board
 * @param {number[]} givens
 */
export function numberLayer({ spots }, givens, height = NUMBER_HEIGHT) {
  const scale = height / FONT_SIZE;
  const layer = new Layer((cell) =>
    svg("text", {
      class: givens[cell] ? "given" : "written",
      x: spots[cell].x / scale,
      y: spots[cell].y / scale + BASELINE,
    }),
  );
  update(layer.element, {
    transform: `scale(${scale})`,
    "font-size": FONT_SIZE,
    "text-anchor": "middle",
  });
  return layer;
}

/**
 * Each digit has its own place in a cell, measured from the middle.
 * @param {number} digit
 */
export function notePlace(digit) {
  return {
    x: (((digit - 1) % NOTES_A_ROW) - 1) * NOTE_SPACING,
    y: (Math.floor((digit - 1) / NOTES_A_ROW) - 1) * NOTE_SPACING,
  };
}

/** @param {number} digit */
export function drawNote(digit) {
  return numeral(notePlace(digit), NOTE_HEIGHT, { class: "note", text: digit });
}

/**
 * Path data for a frame just inside each of these cells.
 * @param {GridBoard} board
 * @param {number[]} cells
 */
export function frames({ grid }, cells) {
  return cells.map((cell) => `M${grid.x(cell)} ${grid.y(cell)}m.06 .06h.88v.88h-.88z`).join("");
}
