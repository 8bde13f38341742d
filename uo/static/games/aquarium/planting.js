/** Cutting the grid into tanks. */

import { cellsByRegion, range } from "../../kit/engines/grid.js";

/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Stream } from "../../kit/stream.js" */

const FREE = -1;
// The most cells that a tank takes in a turn, drawn for each tank so that sizes vary.
const APPETITES = [1, 1, 2, 3];
// How often a tank grows from its newest cell, which gives it arms and overhangs.
const WANDERING = 0.6;

/**
 * Give each cell its tank, numbered in reading order. No tank is a single cell.
 * @param {Grid} grid
 * @param {number} tanks
 * @param {Stream} stream
 */
export function plant(grid, tanks, stream) {
  const regions = range(grid.size).fill(FREE);
  let growing = sow(grid, regions, tanks, stream);
  while (growing.length > 0) {
    growing = growing.filter(({ cells, appetite }) =>
      range(appetite).every(() => grow(grid, regions, cells, stream)),
    );
  }
  cellsByRegion(regions).forEach((cells, tank) => {
    for (const cell of cells) regions[cell] = tank;
  });
  return regions;
}

/**
 * Start each tank with two cells, and an appetite.
 * @param {Grid} grid
 * @param {number[]} regions
 * @param {number} tanks
 * @param {Stream} stream
 */
function sow(grid, regions, tanks, stream) {
  const sown = [];
  for (const cell of stream.shuffle(range(grid.size))) {
    if (sown.length === tanks) break;
    if (regions[cell] !== FREE || freeBeside(grid, regions, [cell]).length === 0) continue;
    regions[cell] = sown.length;
    const cells = [cell];
    grow(grid, regions, cells, stream);
    sown.push({ cells, appetite: stream.pick(APPETITES) });
  }
  return sown;
}

/**
 * Add a free neighbour to a tank's cells. Return false if there is none.
 * @param {Grid} grid
 * @param {number[]} regions
 * @param {number[]} cells
 * @param {Stream} stream
 */
function grow(grid, regions, cells, stream) {
  const ahead = stream.chance(WANDERING) ? freeBeside(grid, regions, cells.slice(-1)) : [];
  const choices = ahead.length > 0 ? ahead : freeBeside(grid, regions, cells);
  if (choices.length === 0) return false;
  const cell = stream.pick(choices);
  regions[cell] = regions[cells[0]];
  cells.push(cell);
  return true;
}

/**
 * @param {Grid} grid
 * @param {number[]} regions
 * @param {number[]} cells
 */
function freeBeside(grid, regions, cells) {
  return cells.flatMap((cell) => grid.neighbours[cell]).filter((cell) => regions[cell] === FREE);
}
