/**
 * Tanks, and how each one's level bears on the rows and columns. A slice is a tank's cells in one
 * row. A tank's level is how many of its slices are wet.
 */

import { cellsByRegion, gridOf, range } from "../../kit/engines/grid.js";

/**
 * The cells that a tank has in a line, and how many of them are wet at each level.
 * @typedef {{tank: number, line: number, wet: number[]}} Share
 */

export class Layout {
  /** @param {{w: number, h: number, regions: number[]}} tanks */
  constructor({ w, h, regions }) {
    this.grid = gridOf(w, h);
    this.lines = [...this.grid.rows, ...this.grid.columns];
    /** @type {number[][][]} Each tank's slices, from the bottom up. */
    this.slices = cellsByRegion(regions).map((cells) => this.#slicesOf(cells));
    this.tankShares = this.slices.map((_, tank) => this.#sharesOf(tank));
    /** @type {Share[][]} */
    this.lineShares = this.lines.map(() => []);
    for (const share of this.tankShares.flat()) this.lineShares[share.line].push(share);
  }

  /** @param {number[]} cells */
  #slicesOf(cells) {
    const rows = new Set(cells.map((cell) => this.grid.y(cell)));
    return [...rows].reverse().map((y) => cells.filter((cell) => this.grid.y(cell) === y));
  }

  /**
   * @param {number} tank
   * @returns {Share[]}
   */
  #sharesOf(tank) {
    const slices = this.slices[tank];
    /** @type {Map<number, number[]>} */
    const wetIn = new Map();
    slices.forEach((cells, below) => {
      for (const line of cells.flatMap((cell) => this.linesThrough(cell))) {
        const wet = wetIn.get(line) ?? range(slices.length + 1).fill(0);
        for (let level = below + 1; level < wet.length; level++) wet[level]++;
        wetIn.set(line, wet);
      }
    });
    return [...wetIn].map(([line, wet]) => ({ tank, line, wet }));
  }

  /**
   * A cell's row and its column, as places in `lines`.
   * @param {number} cell
   */
  linesThrough(cell) {
    return [this.grid.y(cell), this.grid.height + this.grid.x(cell)];
  }

  /**
   * Give each cell a 1 if it is wet at these levels, or else a 0.
   * @param {number[]} levels
   */
  water(levels) {
    const water = range(this.grid.size).fill(0);
    const wet = this.slices.flatMap((slices, tank) => slices.slice(0, levels[tank]).flat());
    for (const cell of wet) water[cell] = 1;
    return water;
  }

  /**
   * Count the wet cells of each line at these levels.
   * @param {number[]} levels
   */
  totals(levels) {
    return this.lineShares.map((shares) =>
      shares.reduce((total, { tank, wet }) => total + wet[levels[tank]], 0),
    );
  }
}
