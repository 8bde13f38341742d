/** Where cars are on the board, and what a press on it means. Lengths are in cells. */

import { clamp, distance } from "../../kit/board/path.js";
import { isAcross, NOBODY, owners, pathOf, reach, SIDE } from "./lot.js";

/** @import { Box, Point, Stroke } from "../../kit/game.js" */
/** @import { Car, Lot } from "./lot.js" */
/** @typedef {{index: number, cells: number}} Slide A car, and how far. A drag's need not be whole. */

const TAP_RADIUS = 0.2;
/** A car that is let go this far into a cell rolls on into it, so that a flick is enough. */
const TIPPING_POINT = 0.4;

/**
 * @param {Car} car
 * @param {number} offset
 * @returns {Box}
 */
export function boxOf(car, offset) {
  return isAcross(car)
    ? { x: offset, y: car.first / SIDE, width: car.length, height: 1 }
    : { x: car.first, y: offset, width: 1, height: car.length };
}

/**
 * @param {Car} car
 * @param {number} offset
 * @returns {Point}
 */
export function middleOf(car, offset) {
  const { x, y, width, height } = boxOf(car, offset);
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The cell under a point. The kerb and the exit count as the cell beside them.
 * @param {Point} point
 */
function cellAt({ x, y }) {
  const [column, row] = [x, y].map((along) => clamp(Math.floor(along), 0, SIDE - 1));
  return row * SIDE + column;
}

/**
 * @param {Lot} lot
 * @param {Point} point
 */
export function carAt(lot, point) {
  return owners(lot)[cellAt(point)];
}

/** @param {Stroke} stroke */
export function isTap({ path }) {
  return path.every((point) => distance(point, path[0]) < TAP_RADIUS);
}

/**
 * How far a stroke has pulled the car that it began on, stopping at whatever is in the way.
 * @param {Lot} lot
 * @param {Stroke} stroke
 * @returns {Slide | null}
 */
export function pulledBy(lot, { path }) {
  const [from, to] = [path[0], path[path.length - 1]];
  const index = carAt(lot, from);
  if (index === NOBODY) return null;
  const { back, forth } = reach(lot, index);
  const pull = isAcross(lot.cars[index]) ? to.x - from.x : to.y - from.y;
  return { index, cells: clamp(pull, back, forth) };
}

/** @param {number} cells */
export function snapped(cells) {
  return Math.sign(cells) * Math.floor(Math.abs(cells) + 1 - TIPPING_POINT);
}

/**
 * Each cell that a car could drive its end to, with the slide that takes it there.
 * @param {Lot} lot
 * @param {number} index
 */
export function stopsOf(lot, index) {
  const { back, forth } = reach(lot, index);
  /** @type {Map<number, number>} */
  const stops = new Map();
  for (const farthest of [back, forth]) {
    for (const [step, cell] of pathOf(lot, index, farthest).entries()) {
      stops.set(cell, Math.sign(farthest) * (step + 1));
    }
  }
  return stops;
}

/**
 * How far a tap sends the car that has been picked. 0 if it cannot get there.
 * @param {Lot} lot
 * @param {number} index
 * @param {Point} point
 */
export function sentBy(lot, index, point) {
  return stopsOf(lot, index).get(cellAt(point)) ?? 0;
}
