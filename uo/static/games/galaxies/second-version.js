/** Version 2's puzzles: tilings fitted together from shapes, so that few are rectangles. */

import { slotKey } from "../../kit/engines/interface.js";
import { fit } from "./fitting.js";
import { firstAtTier } from "./generator.js";

/** @import { Slot } from "../../kit/engines/interface.js" */
/** @import { Stream } from "../../kit/stream.js" */
/** @import { Style } from "./fitting.js" */
/** @import { Centre } from "./sky.js" */

const USUAL = { largest: 12, drafts: 4, mostRectangles: 25, oddCost: 0, noise: 0 };

/**
 * A 7×7 board has so few tilings with only a quarter rectangles that its puzzles would repeat.
 * @type {Record<string, {resistance: number, style: Style}>}
 */
const RECIPES = {
  "7/easy": { resistance: 0, style: { ...USUAL, drafts: 8, mostRectangles: 34, noise: 20 } },
  "7/medium": {
    resistance: 15,
    style: { ...USUAL, largest: 11, drafts: 6, mostRectangles: 40, noise: 20 },
  },
  "10/easy": { resistance: 0, style: { ...USUAL, oddCost: 2, noise: 3 } },
  "10/medium": { resistance: 20, style: { ...USUAL, largest: 11 } },
  "10/hard": { resistance: 20, style: { ...USUAL, largest: 11 } },
  "12/medium": { resistance: 25, style: { ...USUAL, oddCost: 1 } },
  "12/hard": { resistance: 35, style: USUAL },
  "15/medium": { resistance: 25, style: { ...USUAL, drafts: 3, oddCost: 4 } },
  "15/hard": { resistance: 35, style: { ...USUAL, drafts: 2, oddCost: 4 } },
};

/**
 * Turn and mirror a tiling at random, so that the order of its laying does not show.
 * @param {Centre[]} centres
 * @param {number} size
 * @param {Stream} stream
 * @returns {Centre[]} In reading order.
 */
function turned(centres, size, stream) {
  const [flipsX, flipsY, swaps] = [stream.int(2), stream.int(2), stream.int(2)];
  /** @type {Centre[]} */
  const moved = centres.map((centre) => {
    const x = flipsX ? 2 * size - centre[0] : centre[0];
    const y = flipsY ? 2 * size - centre[1] : centre[1];
    return swaps ? [y, x] : [x, y];
  });
  return moved.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/**
 * @param {Slot} slot
 * @param {Stream} stream
 */
export function generate(slot, stream) {
  const [size, difficulty] = [Number(slot.size), String(slot.difficulty)];
  const { resistance, style } = RECIPES[slotKey(slot)];
  return firstAtTier({ size, difficulty, resistance }, () => {
    const centres = fit(size, style, stream);
    return centres && turned(centres, size, stream);
  });
}
