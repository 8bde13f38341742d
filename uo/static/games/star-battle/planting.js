/** A first layout: stars that obey the rules, and regions grown around them. */

import { gridOf, range } from "../../kit/engines/grid.js";

/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Stream } from "../../kit/stream.js" */

/**
 * @typedef {object} Plan
 * @property {number} size
 * @property {number} quota The stars in each unit: one or two.
 * @property {number} smallest The fewest cells in a region.
 * @property {number} largest The most.
 * @property {number} leastOpen The cells that the tier below must leave open, so a grade is earned.
 */

/**
 * @typedef {object} Layout
 * @property {number[]} stars Their cells, in rising order.
 * @property {number[]} regions The region of each cell.
 */

const MOST_ROWS_TRIED = 60;
/** A region draws one of these as its share of the growth, so that sizes come out uneven. */
const APPETITES = [1, 1, 2, 4, 6];
const FREE = -1;

/**
 * List the ways to choose `count` of these columns with no two side by side.
 * @param {number[]} columns
 * @param {number} count
 * @returns {number[][]}
 */
function spacedOut(columns, count) {
  if (count === 0) return [[]];
  return columns.flatMap((first) => {
    const later = columns.filter((column) => column > first + 1);
    return spacedOut(later, count - 1).map((rest) => [first, ...rest]);
  });
}

/**
 * Place stars row by row, backing up at dead ends. Return null if that takes too long.
 * @param {Plan} plan
 * @param {Stream} stream
 */
function plantStars({ size, quota }, stream) {
  let rowsTried = 0;

  /**
   * @param {number} y
   * @param {number[]} needs The stars that each column lacks.
   * @param {number[]} above The columns of the stars in the row before.
   * @returns {number[] | null}
   */
  function fillFrom(y, needs, above) {
    if (y === size) return [];
    // Two columns side by side hold at most one star in any two rows.
    const most = (size - y + 1) >> 1;
    if (needs.some((need, x) => x > 0 && need + needs[x - 1] > most)) return null;
    if (++rowsTried > MOST_ROWS_TRIED) return null;
    const free = range(size).filter((x) => needs[x] && above.every((a) => Math.abs(a - x) > 1));
    for (const row of stream.shuffle(spacedOut(free, quota))) {
      const left = needs.map((need, x) => (row.includes(x) ? need - 1 : need));
      const below = fillFrom(y + 1, left, row);
      if (below) return [...row.map((x) => y * size + x), ...below];
    }
    return null;
  }

  return fillFrom(0, Array(size).fill(quota), []);
}

/**
 * Find a shortest path over free cells from one star to another, or null if it is walled in.
 * @param {Grid} grid
 * @param {Layout} layout
 * @param {number} start
 */
function pathToPartner(grid, { stars, regions }, start) {
  const paths = [[start]];
  const seen = new Set([start]);
  for (const path of paths) {
    for (const cell of grid.neighbours[path[0]]) {
      if (seen.has(cell) || regions[cell] !== FREE) continue;
      if (stars.includes(cell)) return [cell, ...path];
      seen.add(cell);
      paths.push([cell, ...path]);
    }
  }
  return null;
}

/**
 * Start each region as one star, or as a path between two. Return their cells, or null.
 * @param {Plan} plan
 * @param {Layout} layout
 * @param {Stream} stream
 */
function seedRegions({ size, quota }, layout, stream) {
  const seeds = [];
  for (const star of stream.shuffle([...layout.stars])) {
    if (layout.regions[star] !== FREE) continue;
    const seed = quota === 1 ? [star] : pathToPartner(gridOf(size, size), layout, star);
    if (!seed) return null;
    for (const cell of seed) layout.regions[cell] = seeds.length;
    seeds.push(seed);
  }
  return seeds;
}

/**
 * Grow regions a cell at a time, each as often as it has tickets, until none can grow.
 * @param {Grid} grid
 * @param {number[]} regions
 * @param {number[][]} members The cells of each region.
 * @param {number[]} tickets
 * @param {number} limit The size at which a region stops.
 * @param {Stream} stream
 */
function grow(grid, regions, members, tickets, limit, stream) {
  let growing = tickets;
  while (growing.length) {
    const region = stream.pick(growing);
    // A cell is listed once for each side that it shares, so hollows tend to fill.
    const frontier = [];
    for (const cell of members[region]) {
      for (const next of grid.neighbours[cell]) if (regions[next] === FREE) frontier.push(next);
    }
    if (frontier.length && members[region].length < limit) {
      const cell = stream.pick(frontier);
      regions[cell] = region;
      members[region].push(cell);
    } else {
      growing = growing.filter((ticket) => ticket !== region);
    }
  }
}

/**
 * Return a layout that has a solution, though seldom only one, or null after bad luck.
 * @param {Plan} plan
 * @param {Stream} stream
 * @returns {Layout | null}
 */
export function plant(plan, stream) {
  const grid = gridOf(plan.size, plan.size);
  const stars = plantStars(plan, stream);
  if (!stars) return null;
  const layout = { stars, regions: Array(grid.size).fill(FREE) };
  const members = seedRegions(plan, layout, stream);
  if (!members) return null;
  grow(grid, layout.regions, members, range(plan.size), plan.smallest, stream);
  if (members.some(({ length }) => length < plan.smallest || length > plan.largest)) return null;
  const tickets = members.flatMap((_, region) => Array(stream.pick(APPETITES)).fill(region));
  grow(grid, layout.regions, members, tickets, plan.largest, stream);
  return layout.regions.includes(FREE) ? null : layout;
}
