/** The geometry of half turns. A centre is `[X, Y]` in half cells from the top left corner. */

import { gridOf } from "../../kit/engines/grid.js";

/** @import { Grid } from "../../kit/engines/grid.js" */

/**
 * @typedef {[x: number, y: number]} Centre
 * @typedef {{game: string, w: number, h: number, centers: Centre[]}} Puzzle
 * @typedef {number[]} Answer Each cell's galaxy, as an index into `centers`.
 */

export const NOWHERE = -1;

/** Up, left, right and down: a half turn maps side `n` to side `LAST_SIDE - n`. */
export const SIDES = 4;
export const LAST_SIDE = SIDES - 1;

/**
 * The one, two or four cells under a centre, in reading order.
 * @param {Grid} grid
 * @param {Centre} centre
 */
export function coreOf({ width }, centre) {
  const cells = [];
  for (let y = (centre[1] - 1) >> 1; y <= centre[1] >> 1; y++) {
    for (let x = (centre[0] - 1) >> 1; x <= centre[0] >> 1; x++) cells.push(y * width + x);
  }
  return cells;
}

/**
 * What the numbers of a cell and of its twin add up to, when both are on the board.
 * @param {Grid} grid
 * @param {Centre} centre
 */
export function pivotOf({ width }, centre) {
  return (centre[1] - 1) * width + centre[0] - 1;
}

/**
 * The cell opposite `cell` across a centre, or NOWHERE if that is off the board.
 * @param {Grid} grid
 * @param {Centre} centre
 * @param {number} cell
 */
export function twinOf(grid, centre, cell) {
  const x = centre[0] - 1 - grid.x(cell);
  const y = centre[1] - 1 - grid.y(cell);
  return x >= 0 && x < grid.width && y >= 0 && y < grid.height ? y * grid.width + x : NOWHERE;
}

/** @type {WeakMap<Grid, Int16Array>} */
const stepTables = new WeakMap();

/**
 * Where a step leads, at `cell * SIDES + side`: a neighbour, or NOWHERE at the rim.
 * @param {Grid} grid
 */
export function stepsOf(grid) {
  let steps = stepTables.get(grid);
  if (!steps) {
    const offsets = [-grid.width, -1, 1, grid.width];
    steps = new Int16Array(grid.size * SIDES);
    for (let cell = 0; cell < grid.size; cell++) {
      const [x, y] = [grid.x(cell), grid.y(cell)];
      const inside = [y > 0, x > 0, x + 1 < grid.width, y + 1 < grid.height];
      steps.set(
        offsets.map((offset, side) => (inside[side] ? cell + offset : NOWHERE)),
        cell * SIDES,
      );
    }
    stepTables.set(grid, steps);
  }
  return steps;
}

/** A puzzle's centres, with what follows from their places alone. */
export class Sky {
  /** @param {Puzzle} puzzle */
  constructor({ w, h, centers }) {
    this.grid = gridOf(w, h);
    this.centres = centers;
    this.cores = centers.map((centre) => coreOf(this.grid, centre));
    this.pivots = centers.map((centre) => pivotOf(this.grid, centre));
  }

  /**
   * @param {number} galaxy
   * @param {number} cell
   */
  twin(galaxy, cell) {
    return twinOf(this.grid, this.centres[galaxy], cell);
  }
}
