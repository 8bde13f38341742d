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

    /** Where each cell of the border meets the next. */
    this.seams = this.blocks.length
      ? this.border.map((cell, place) =>
          this.#seam(cell, this.border[(place + 1) % this.border.length]),
        )
      : [];

    /** For each cell and each 2×3 with it in a long side's middle, the corners: its own side's first. */
    this.sixes = this.mates.map((blocks) =>
      blocks.flatMap(([across, along, diagonal], index) =>
        blocks.slice(index + 1).flatMap((other) => {
          if (other[1] === along) return [[across, other[0], diagonal, other[2]]];
          return other[0] === across ? [[along, other[1], diagonal, other[2]]] : [];
        }),
      ),
    );
  }

  /**
   * A seam has the two cells that complete its block, and that block's shade on a chessboard.
   * @param {number} cell
   * @param {number} next
   */
  #seam(cell, next) {
    const [mates] = this.mates[cell].filter((block) => block.includes(next));
    const corner = Math.min(cell, ...mates);
    const shade = (this.grid.x(corner) + this.grid.y(corner)) % 2;
    return { cell, next, inner: mates.filter((mate) => mate !== next), shade };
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
