/** A rectangle of cells, numbered row by row from the top left. */

// Both lists run in reading order. Generators draw from them, so the order is frozen.
const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
const SIDES_AND_CORNERS = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]))
  .filter(([dx, dy]) => dx !== 0 || dy !== 0);

/**
 * The whole numbers from 0 up to, but not including, `length`.
 * @param {number} length
 */
export function range(length) {
  const numbers = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

/**
 * Read a small grid that is written as rows of digits, with a dot for 0.
 * @param {string[]} rows
 */
export function digitsOf(...rows) {
  return [...rows.join("")].map((sign) => (sign === "." ? 0 : Number(sign)));
}

export class Grid {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.rows = range(height).map((y) => range(width).map((x) => y * width + x));
    this.columns = range(width).map((x) => range(height).map((y) => y * width + x));
    this.neighbours = range(this.size).map((cell) => this.#around(cell, SIDES));
    this.touching = range(this.size).map((cell) => this.#around(cell, SIDES_AND_CORNERS));
  }

  /** @param {number} cell */
  x(cell) {
    return cell % this.width;
  }

  /** @param {number} cell */
  y(cell) {
    return Math.floor(cell / this.width);
  }

  /**
   * The cell under a point, measured in cells from the top left corner, or null outside the grid.
   * @param {{x: number, y: number}} point
   */
  cellAt({ x, y }) {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return null;
    return Math.floor(y) * this.width + Math.floor(x);
  }

  /**
   * @param {number} cell
   * @param {number[][]} steps
   */
  #around(cell, steps) {
    return steps
      .map(([dx, dy]) => [this.x(cell) + dx, this.y(cell) + dy])
      .filter(([x, y]) => x >= 0 && x < this.width && y >= 0 && y < this.height)
      .map(([x, y]) => y * this.width + x);
  }

  /**
   * Split the grid into connected patches of equal value, in order of their first cells.
   * @param {ArrayLike<number>} values
   * @param {number[][]} [ways] On a board with walls, the neighbours that each cell is open to.
   */
  patches(values, ways = this.neighbours) {
    const seen = new Uint8Array(this.size);
    const patches = [];
    for (let start = 0; start < this.size; start++) {
      if (seen[start]) continue;
      seen[start] = 1;
      const patch = [start];
      for (const cell of patch) {
        for (const neighbour of ways[cell]) {
          if (!seen[neighbour] && values[neighbour] === values[start]) {
            seen[neighbour] = 1;
            patch.push(neighbour);
          }
        }
      }
      patches.push(patch);
    }
    return patches;
  }
}

/** @type {Map<string, Grid>} */
const grids = new Map();

/**
 * @param {number} width
 * @param {number} height
 */
export function gridOf(width, height) {
  const key = `${width}x${height}`;
  const grid = grids.get(key) ?? new Grid(width, height);
  grids.set(key, grid);
  return grid;
}

/**
 * List each region's cells, with the regions in order of their first cells.
 * @param {ArrayLike<number>} regions
 */
export function cellsByRegion(regions) {
  /** @type {Map<number, number[]>} */
  const cells = new Map();
  for (let cell = 0; cell < regions.length; cell++) {
    const region = cells.get(regions[cell]);
    if (region) region.push(cell);
    else cells.set(regions[cell], [cell]);
  }
  return [...cells.values()];
}
