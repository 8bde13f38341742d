/** Where things are: the target and the steps above, then tiles and signs, nearest the thumb. */

import { SIGNS, TILES } from "./rules.js";

/** @import { Box, Point } from "../../kit/game.js" */

/**
 * Something that can be pressed, or that the keyboard's cursor can stand on.
 * @typedef {Box & {kind: "target" | "step" | "tile" | "sign", index: number}} Spot
 */

export const WIDTH = 6;
export const HEIGHT = 7.5;

/**
 * Share a box out in rows. The spots touch, so that no press falls between two.
 * @param {Spot["kind"]} kind
 * @param {number} count
 * @param {number} columns
 * @param {Box} box
 * @returns {Spot[]}
 */
function shared(kind, count, columns, box) {
  const [width, height] = [box.width / columns, box.height / (count / columns)];
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [
      box.x + (index % columns) * width,
      box.y + Math.floor(index / columns) * height,
    ];
    return { kind, index, x, y, width, height };
  });
}

export const [TARGET_SPOT] = shared("target", 1, 1, { x: 0, y: 0, width: 2.6, height: 2.7 });
export const STEP_SPOTS = shared("step", TILES - 1, 1, { x: 2.7, y: 0.1, width: 3.2, height: 2.5 });
export const TILE_SPOTS = shared("tile", TILES, 3, { x: 0, y: 2.85, width: WIDTH, height: 3.2 });
export const SIGN_SPOTS = shared("sign", SIGNS.length, SIGNS.length, {
  x: 0,
  y: 6.15,
  width: WIDTH,
  height: 1.3,
});

/** The target is first, so that a screen reader hears the whole puzzle on coming to the board. */
export const SPOTS = [TARGET_SPOT, ...STEP_SPOTS, ...TILE_SPOTS, ...SIGN_SPOTS];

/** @param {Box} box */
export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Point} point */
export function spotAt({ x, y }) {
  return SPOTS.find(
    (spot) => x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height,
  );
}
