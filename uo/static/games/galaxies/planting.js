/** Tiling a board with galaxies: winding ones while there is room, then bars in the gaps. */

import { range } from "../../kit/engines/grid.js";
import { coreOf, LAST_SIDE, NOWHERE, pivotOf, SIDES, stepsOf } from "./sky.js";

/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Stream } from "../../kit/stream.js" */
/** @import { Centre } from "./sky.js" */

/** @typedef {{centre: Centre, cells: number[]}} Galaxy */

/** No smaller galaxy can be both centred on a cell and other than a rectangle. */
const SMALLEST_AIM = 5;

/** From a cell's top left corner, in half cells: its middle, right side, foot and far corner. */
const CENTRE_PLACES = [
  [1, 1],
  [2, 1],
  [1, 2],
  [2, 2],
];

/** A step up or left from one cell is a step down or right from its twin, so two sides do. */
const GROWING_SIDES = 2;

/**
 * @param {Grid} grid
 * @param {Galaxy} galaxy
 */
export function isRectangle(grid, { centre, cells }) {
  let [left, top] = [grid.width, grid.height];
  for (const cell of cells) {
    left = Math.min(left, grid.x(cell));
    top = Math.min(top, grid.y(cell));
  }
  return (centre[0] - 2 * left) * (centre[1] - 2 * top) === cells.length;
}

class Tiling {
  /**
   * @param {Grid} grid
   * @param {Stream} stream
   */
  constructor(grid, stream) {
    this.grid = grid;
    this.stream = stream;
    this.steps = stepsOf(grid);
    /** @type {boolean[]} */
    this.taken = Array(grid.size).fill(false);
    /** @type {Galaxy[]} */
    this.galaxies = [];
  }

  /**
   * Add random pairs of twins to a galaxy, up to `size` cells or until there is no room.
   * @param {Galaxy} galaxy
   * @param {number} size
   */
  grow({ centre, cells }, size) {
    const { steps, taken } = this;
    const pivot = pivotOf(this.grid, centre);
    while (cells.length + 2 <= size) {
      const openings = [];
      for (const from of cells) {
        for (let side = 0; side < GROWING_SIDES; side++) {
          const cell = steps[from * SIDES + side];
          if (cell === NOWHERE || taken[cell]) continue;
          const twin = steps[(pivot - from) * SIDES + LAST_SIDE - side];
          if (twin !== NOWHERE && !taken[twin]) openings.push(cell);
        }
      }
      if (openings.length === 0) return;
      const cell = this.stream.pick(openings);
      cells.push(cell, pivot - cell);
      taken[cell] = taken[pivot - cell] = true;
    }
  }

  /**
   * Start a galaxy with the cells under its centre.
   * @param {Centre} centre
   */
  sow(centre) {
    const galaxy = { centre, cells: coreOf(this.grid, centre) };
    for (const cell of galaxy.cells) this.taken[cell] = true;
    this.galaxies.push(galaxy);
    return galaxy;
  }

  /** @param {Centre} centre */
  hasRoomFor(centre) {
    const { grid, taken } = this;
    if (centre[0] === 2 * grid.width || centre[1] === 2 * grid.height) return false;
    return coreOf(grid, centre).every((cell) => !taken[cell]);
  }

  /**
   * Try each centre at a free cell, until one grows into something other than a rectangle.
   * @param {number} cell
   * @param {number} largest
   */
  plantWinding(cell, largest) {
    const { grid, stream } = this;
    const first = stream.int(CENTRE_PLACES.length);
    for (let turn = 0; turn < CENTRE_PLACES.length; turn++) {
      const place = CENTRE_PLACES[(first + turn) % CENTRE_PLACES.length];
      /** @type {Centre} */
      const centre = [2 * grid.x(cell) + place[0], 2 * grid.y(cell) + place[1]];
      if (!this.hasRoomFor(centre)) continue;
      const galaxy = this.sow(centre);
      this.grow(galaxy, SMALLEST_AIM + stream.int(largest - SMALLEST_AIM + 1));
      if (!isRectangle(grid, galaxy)) return;
      for (const given of galaxy.cells) this.taken[given] = false;
      this.galaxies.pop();
    }
  }

  /**
   * Centre a galaxy on the longer run of free cells from the first free cell: across or down.
   * @param {number} cell
   */
  plantBar(cell) {
    const { grid, taken } = this;
    const [x, y] = [grid.x(cell), grid.y(cell)];
    let [across, down] = [1, 1];
    while (x + across < grid.width && !taken[cell + across]) across++;
    while (y + down < grid.height && !taken[cell + down * grid.width]) down++;
    const galaxy = this.sow(
      across >= down ? [2 * x + across, 2 * y + 1] : [2 * x + 1, 2 * y + down],
    );
    this.grow(galaxy, grid.size);
  }
}

/**
 * Tile a grid. The galaxies come in reading order of their centres.
 * @param {Grid} grid
 * @param {number} largest The most cells that a galaxy is first grown to.
 * @param {Stream} stream
 */
export function plant(grid, largest, stream) {
  const tiling = new Tiling(grid, stream);
  for (const cell of stream.shuffle(range(grid.size))) {
    if (!tiling.taken[cell]) tiling.plantWinding(cell, largest);
  }
  for (const galaxy of tiling.galaxies) tiling.grow(galaxy, grid.size);
  for (let cell = 0; cell < grid.size; cell++) {
    if (!tiling.taken[cell]) tiling.plantBar(cell);
  }
  return tiling.galaxies.sort((a, b) => a.centre[1] - b.centre[1] || a.centre[0] - b.centre[0]);
}
