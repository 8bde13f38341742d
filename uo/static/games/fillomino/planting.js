/** Making an answer: the grid cut into patches, no two of a size side by side. */

import { range } from "../../kit/engines/grid.js";

/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Stream } from "../../kit/stream.js" */

// How often each size is chosen, from 1 up. Leftover gaps add plenty of small patches.
const SIZE_WEIGHTS = [1, 3, 4, 5, 5, 4, 3, 3, 2];
const MOST_SOWINGS = 100;

/**
 * Return a number for each cell, none above the grid's width or above 9.
 * @param {Grid} grid
 * @param {Stream} stream
 */
export function plant(grid, stream) {
  const largest = Math.min(grid.width, SIZE_WEIGHTS.length);
  let numbers = sow(grid, largest, stream);
  for (let sowing = 1; sowing < MOST_SOWINGS && Math.max(...numbers) > largest; sowing++) {
    numbers = sow(grid, largest, stream);
  }
  return numbers;
}

/**
 * Start a patch at each free cell in turn. The result always obeys the rules, but a merger may
 * leave a patch above `largest`.
 * @param {Grid} grid
 * @param {number} largest
 * @param {Stream} stream
 */
function sow(grid, largest, stream) {
  const numbers = range(grid.size).fill(0);
  for (let start = 0; start < grid.size; start++) {
    if (numbers[start] !== 0) continue;
    const shoot = grow(grid, numbers, start, largest, stream);
    const sizes = weightedSizes(grid, numbers, shoot);
    const patch =
      sizes.length > 0 ? shoot.slice(0, stream.pick(sizes)) : merged(grid, numbers, start);
    for (const cell of patch) numbers[cell] = patch.length;
  }
  return numbers;
}

/**
 * Spread at random over free cells. However short the list is cut, its cells are connected.
 * @param {Grid} grid
 * @param {number[]} numbers
 * @param {number} start
 * @param {number} largest
 * @param {Stream} stream
 */
function grow(grid, numbers, start, largest, stream) {
  const shoot = [];
  const frontier = [start];
  while (shoot.length < largest && frontier.length > 0) {
    const [cell] = frontier.splice(stream.int(frontier.length), 1);
    shoot.push(cell);
    for (const next of grid.neighbours[cell]) {
      const isNew = numbers[next] === 0 && !shoot.includes(next) && !frontier.includes(next);
      if (isNew) frontier.push(next);
    }
  }
  return shoot;
}

/**
 * The lengths at which a shoot would touch no patch of its own size, each as often as its weight.
 * @param {Grid} grid
 * @param {number[]} numbers
 * @param {number[]} shoot
 */
function weightedSizes(grid, numbers, shoot) {
  const beside = new Set();
  const sizes = [];
  for (let size = 1; size <= shoot.length; size++) {
    for (const neighbour of grid.neighbours[shoot[size - 1]]) beside.add(numbers[neighbour]);
    if (beside.has(size)) continue;
    for (let copy = 0; copy < SIZE_WEIGHTS[size - 1]; copy++) sizes.push(size);
  }
  return sizes;
}

/**
 * For a gap that no size suits: swallow a neighbour of equal size for as long as there is one.
 * @param {Grid} grid
 * @param {number[]} numbers
 * @param {number} start
 */
function merged(grid, numbers, start) {
  const patches = grid.patches(numbers);
  const patch = [start];
  const isRival = (/** @type {number[]} */ other) =>
    numbers[other[0]] === patch.length &&
    other.some((cell) => grid.neighbours[cell].some((next) => patch.includes(next)));
  for (let rival = patches.find(isRival); rival; rival = patches.find(isRival)) {
    patch.push(...rival);
  }
  return patch;
}
