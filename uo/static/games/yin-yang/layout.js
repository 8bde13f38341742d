/** The stones, and the shapes on a board that the rules speak of. */

import { gridOf, range } from "../../kit/engines/grid.js";

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const COLOURS = [BLACK, WHITE];

/** @param {number} colour */
export function opposite(colour) {
  return BLACK + WHITE - colour;
}

export class Layout {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.grid = gridOf(width, height);
    const { rows, columns, size } = this.grid;
    this.blocks = rows
      .slice(0, -1)
      .flatMap((row) => row.slice(0, -1))
      .map((cell) => [cell, cell + 1, cell + width, cell + width + 1]);

    /**
     * For each cell and each block that holds it, the other three: across, along and diagonal.
     * @type {number[][][]}
     */
    this.mates = range(size).map(() => []);
    for (const block of this.blocks) {
      block.forEach((cell, corner) => {
        this.mates[cell].push([block[corner ^ 1], block[corner ^ 2], block[corner ^ 3]]);
      });
    }

    const homeward = [...columns[0], ...rows[height - 1]].reverse();
    /** Clockwise from the top left. */
    this.border = [...new Set([...rows[0], ...columns[width - 1], ...homeward])];
  }
}

/** @type {Map<string, Layout>} */
const layouts = new Map();

/**
 * @param {number} width
 * @param {number} height
 */
export function layoutOf(width, height) {
  const key = `${width}x${height}`;
  const layout = layouts.get(key) ?? new Layout(width, height);
  layouts.set(key, layout);
  return layout;
}
