/** Growing a random answer: both colours stay connected while flips break up the solid blocks. */

import { range } from "../../kit/engines/grid.js";
import { BLACK, opposite, WHITE } from "./layout.js";
import { solidBlocks } from "./rules.js";

/** @import { Stream } from "../../kit/stream.js" */
/** @import { Layout } from "./layout.js" */

const MOST_ROUNDS = 300;
const TRIES_A_ROUND = 32;

/** The chance of a flip that breaks no block. Without these, the last few blocks get stuck. */
const SHAKE = 0.3;

/**
 * Return null if the last blocks will not go.
 * @param {Layout} layout
 * @param {Stream} stream
 */
export function plant(layout, stream) {
  const stones = blackArc(layout, stream);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const blocks = solidBlocks(layout, stones);
    if (blocks.length === 0) return stones;
    for (let tries = 0; tries < TRIES_A_ROUND; tries++) {
      const corner = stream.pick(stream.pick(blocks));
      const cell = stream.pick(layout.grid.touching[corner]);
      if (!canFlip(layout, stones, cell)) continue;
      if (inSolidBlock(layout, stones, cell) || stream.chance(SHAKE)) {
        stones[cell] = opposite(stones[cell]);
      }
    }
  }
  return null;
}

/**
 * Start all white, but for a quarter to three quarters of the border.
 * @param {Layout} layout
 * @param {Stream} stream
 */
function blackArc({ border, grid }, stream) {
  const start = stream.int(border.length);
  const length = Math.floor(border.length / 4) + stream.int(Math.floor(border.length / 2));
  const stones = range(grid.size).fill(WHITE);
  for (let step = 0; step < length; step++) stones[border[(start + step) % border.length]] = BLACK;
  return stones;
}

/**
 * Both colours stay connected if the cells around are one run of each, with a side in each.
 * @param {Layout} layout
 * @param {number[]} stones
 * @param {number} cell
 */
function canFlip(layout, stones, cell) {
  const mates = layout.mates[cell];
  let changes = 0;
  for (const [across, along, diagonal] of mates) {
    if (stones[across] !== stones[diagonal]) changes++;
    if (stones[along] !== stones[diagonal]) changes++;
  }
  const isInner = mates.length === 4;
  if (changes !== (isInner ? 2 : 1)) return false;
  return layout.grid.neighbours[cell].some((near) => stones[near] !== stones[cell]);
}

/**
 * @param {Layout} layout
 * @param {number[]} stones
 * @param {number} cell
 */
function inSolidBlock(layout, stones, cell) {
  return layout.mates[cell].some((mates) => mates.every((mate) => stones[mate] === stones[cell]));
}
