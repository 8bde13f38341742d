/** Turning a picture's greys into a board of dark and light cells. */

import { range } from "../engines/grid.js";

/** @import { Size } from "./editor.js" */

/** @typedef {Size & {greys: number[]}} Picture From 0 for black to 255 for white, row by row. */

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/**
 * The board of a picture's shape that has this longer side.
 * @param {Size} picture
 * @param {number} side
 * @returns {Size}
 */
export function sizeFor({ w, h }, side) {
  const scaled = (/** @type {number} */ length) =>
    Math.max(1, Math.round((length * side) / Math.max(w, h)));
  return { w: scaled(w), h: scaled(h) };
}

/**
 * A first threshold: halfway between the picture's dark part and its light part.
 * @param {Picture} picture
 */
export function usualThreshold({ greys }) {
  const middle = mean(greys);
  const [dark, light] = [
    greys.filter((grey) => grey <= middle),
    greys.filter((grey) => grey >= middle),
  ];
  return Math.round((mean(dark) + mean(light)) / 2);
}

/**
 * Give a 1 to each cell whose share of the picture is darker than the threshold.
 * @param {Picture} picture
 * @param {Size} size
 * @param {number} threshold
 */
export function traced(picture, { w, h }, threshold) {
  /** @type {(index: number, cells: number, pixels: number) => number[]} */
  const pixelsUnder = (index, cells, pixels) => {
    const [from, to] = [index, index + 1].map((edge) => Math.floor((edge * pixels) / cells));
    return range(Math.max(1, to - from)).map((step) => from + step);
  };
  return range(w * h).map((cell) => {
    const columns = pixelsUnder(cell % w, w, picture.w);
    const rows = pixelsUnder(Math.floor(cell / w), h, picture.h);
    const greys = rows.flatMap((y) => columns.map((x) => picture.greys[y * picture.w + x]));
    return Number(mean(greys) < threshold);
  });
}
