/** What makes a Yin-Yang answer right. */

import { BLACK, EMPTY, layoutOf, WHITE } from "./layout.js";

/** @import { Layout } from "./layout.js" */

/** @typedef {{game: string, w: number, h: number, givens: number[]}} Puzzle */

/**
 * List the 2×2 blocks that are all one colour.
 * @param {Layout} layout
 * @param {ArrayLike<number>} stones
 */
export function solidBlocks(layout, stones) {
  return layout.blocks.filter((block) => {
    const colour = stones[block[0]];
    return colour !== EMPTY && block.every((cell) => stones[cell] === colour);
  });
}

/**
 * Name the first rule that an answer breaks.
 * @param {Puzzle} puzzle
 * @param {number[]} answer
 */
export function check(puzzle, answer) {
  const layout = layoutOf(puzzle.w, puzzle.h);
  const allStones = answer.every((stone) => stone === BLACK || stone === WHITE);
  if (answer.length !== layout.grid.size || !allStones) return "shape";
  if (puzzle.givens.some((given, cell) => given !== EMPTY && given !== answer[cell])) {
    return "given-changed";
  }
  if (solidBlocks(layout, answer).length > 0) return "solid-block";
  if (layout.grid.patches(answer).length > new Set(answer).size) return "colour-split";
  return null;
}
