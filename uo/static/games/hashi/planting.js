/** Laying islands out: a tree of bridges, grown from one island until nothing more fits. */

import { gridOf, range } from "../../kit/engines/grid.js";
import { Network } from "./network.js";

/** @import { Stream } from "../../kit/stream.js" */

/**
 * @typedef {Map<number, number>} Tree
 *   Each island's cell, and the cell of the island that it grew from, oldest first.
 * @typedef {{size: number, places: number[][], network: Network, treeGaps: number[]}} Layout
 */

const DIRECTIONS = [
  { dx: 0, dy: -1 },
  { dx: -1, dy: 0 },
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
];
const LONGEST_SPAN = 4;

// What a cell is. A bridge may pass the shore beside an island, but no island may stand there.
const WATER = 0;
const SHORE = 1;
const TAKEN = 2;

/**
 * @param {number} size
 * @param {Stream} stream
 */
export function growTree(size, stream) {
  const grid = gridOf(size, size);
  const ground = new Array(grid.size).fill(WATER);
  /** @type {Tree} */
  const tree = new Map();
  /** @type {number[]} */
  const growing = [];

  /**
   * @param {number} cell
   * @param {number} parent
   */
  function addIsland(cell, parent) {
    for (const neighbour of grid.neighbours[cell]) {
      ground[neighbour] = Math.max(ground[neighbour], SHORE);
    }
    const stride = Math.abs(cell - parent) < size ? 1 : size;
    for (let passed = Math.min(cell, parent); passed <= Math.max(cell, parent); passed += stride) {
      ground[passed] = TAKEN;
    }
    tree.set(cell, parent);
    growing.push(cell);
  }

  const root = stream.int(grid.size);
  addIsland(root, root);
  while (growing.length > 0) {
    const parent = stream.pick(growing);
    const sites = sitesFrom(parent, ground, size);
    if (sites.length > 0) addIsland(stream.pick(sites), parent);
    else growing.splice(growing.indexOf(parent), 1);
  }
  return tree;
}

/**
 * List the cells where a new island could be bridged to `parent`.
 * @param {number} parent
 * @param {number[]} ground
 * @param {number} size
 */
function sitesFrom(parent, ground, size) {
  const sites = [];
  for (const { dx, dy } of DIRECTIONS) {
    for (let span = 1; span <= LONGEST_SPAN; span++) {
      const x = (parent % size) + dx * span;
      const y = Math.floor(parent / size) + dy * span;
      if (x < 0 || x >= size || y < 0 || y >= size || ground[y * size + x] === TAKEN) break;
      if (ground[y * size + x] === WATER) sites.push(y * size + x);
    }
  }
  return sites;
}

/**
 * Tell whether islands reach all four sides, and leave no 3×3 block empty.
 * @param {Tree} tree
 * @param {number} size
 */
export function fillsBoard(tree, size) {
  const { rows, columns, touching } = gridOf(size, size);
  /** @param {number[]} cells */
  const holdIsland = (cells) => cells.some((cell) => tree.has(cell));
  const sides = [rows[0], rows[size - 1], columns[0], columns[size - 1]];
  const middles = rows.slice(1, -1).map((row) => row.slice(1, -1));
  return (
    sides.every(holdIsland) &&
    middles.every((row) => row.every((cell) => tree.has(cell) || holdIsland(touching[cell])))
  );
}

/**
 * @param {Tree} tree
 * @param {number} size
 * @returns {Layout}
 */
export function layoutOf(tree, size) {
  const cells = [...tree.keys()].sort((a, b) => a - b);
  const places = cells.map((cell) => [cell % size, Math.floor(cell / size)]);
  const network = new Network(places);
  const treeGaps = range(network.gaps.length).filter((gap) => {
    const [first, second] = network.gaps[gap].map((island) => cells[island]);
    return tree.get(first) === second || tree.get(second) === first;
  });
  return { size, places, network, treeGaps };
}
