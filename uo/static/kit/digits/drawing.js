/** Drawing numbers, pencil marks and the selection. The board needs the class `of-digits`. */

import { numeral } from "../board/grid-board.js";

/** @import { GridBoard } from "../board/grid-board.js" */

const NUMBER_HEIGHT = 0.58;
const NOTE_HEIGHT = 0.32;
const NOTE_SPACING = 0.28;
const NOTES_A_ROW = 3;

/**
 * The text, as yet empty, for a cell's number.
 * @param {GridBoard} board
 * @param {number} cell
 * @param {boolean} isGiven
 */
export function drawNumber(board, cell, isGiven, height = NUMBER_HEIGHT) {
  return numeral(board.middle(cell), height, { class: isGiven ? "given" : "written" });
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
