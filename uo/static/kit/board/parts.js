/** Names for the parts of a board, and lighting them up. */

import { Layer } from "./layer.js";

/** @import { Part } from "../game.js" */

/**
 * By board, what draws the parts that are wanted and do not exist yet.
 * @type {WeakMap<Element, ((wanted: Set<Part>) => void)[]>}
 */
const drawers = new WeakMap();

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
 * A group for shapes that show only while they are lit. Each is drawn when it first is.
 * @param {Element} board
 * @param {number[]} indexes
 * @param {(index: number) => Part} partOf
 * @param {(index: number, part: Part) => SVGElement} draw
 */
export function drawnWhenLit(board, indexes, partOf, draw) {
  const layer = new Layer((index) => draw(index, partOf(index)));
  /** @type {Part[] | undefined} */
  let parts;
  /** @param {Set<Part>} wanted */
  const drawer = (wanted) => {
    parts ??= indexes.map((index) => partOf(index));
    parts.forEach((part, place) => {
      if (wanted.has(part)) layer.at(indexes[place]);
    });
  };
  drawers.set(board, [...(drawers.get(board) ?? []), drawer]);
  return layer.element;
}

/**
 * Give the class `name` to these parts of a board, and take it from all others.
 * @param {Element} board
 * @param {string} name
 * @param {Part[]} parts
 */
export function lightUp(board, name, parts) {
  const wanted = new Set(parts);
  if (wanted.size > 0) for (const drawer of drawers.get(board) ?? []) drawer(wanted);
  for (const element of board.querySelectorAll(wanted.size ? "[data-part]" : `.${name}`)) {
    element.classList.toggle(name, wanted.has(element.getAttribute("data-part") ?? ""));
  }
}

/**
 * @param {Element} board
 * @param {string} name The class that `lightUp` gives.
 * @param {Part} part
 */
export function isLit(board, name, part) {
  return board.querySelector(`.${name}[data-part="${part}"]`) !== null;
}
