/** Names for the parts of a board, and lighting them up. */

/** @import { Part } from "../game.js" */

/**
 * @param {number} cell
 * @returns {Part}
 */
export function cellPart(cell) {
  return `cell:${cell}`;
}

/**
 * A small mark that a what-if sketches in a cell, to show what would follow.
 * @param {number} cell
 * @param {number} mark The value that the state would have there.
 * @returns {Part}
 */
export function sketchPart(cell, mark) {
  return `sketch:${cell}:${mark}`;
}

/**
 * Give the class `name` to these parts of a board, and take it from all others.
 * @param {Element} board
 * @param {string} name
 * @param {Part[]} parts
 */
export function lightUp(board, name, parts) {
  const wanted = new Set(parts);
  for (const element of board.querySelectorAll(wanted.size ? "[data-part]" : `.${name}`)) {
    element.classList.toggle(name, wanted.has(element.getAttribute("data-part") ?? ""));
  }
}
