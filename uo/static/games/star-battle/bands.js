/** Counting the stars of neighbouring rows, or columns, against those of the regions they meet. */

import { BLANK } from "./state.js";

/** @import { Position } from "./position.js" */

/**
 * Lines that need just as many stars as some regions do.
 * @typedef {object} Band
 * @property {number[]} lines
 * @property {number[]} regions
 * @property {boolean} inside
 *   True if the regions' room lies inside the lines, false if the lines' room lies in the regions.
 * @property {number[]} spare The open cells that are in only one of the two, so hold no star.
 */

/**
 * @param {Position} position
 * @param {number[]} lines
 * @param {number[]} regions
 * @param {boolean} inside
 * @returns {Band}
 */
function bandOf(position, lines, regions, inside) {
  const { firstColumn, cells, grid, regionOf } = position.units;
  const spare = [];
  for (const unit of inside ? lines : regions) {
    for (const cell of cells[unit]) {
      if (position.marks[cell] !== BLANK) continue;
      const line = lines[0] < firstColumn ? grid.y(cell) : firstColumn + grid.x(cell);
      if (lines.includes(line) !== regions.includes(regionOf[cell])) spare.push(cell);
    }
  }
  return { lines, regions, inside, spare };
}

/**
 * Where each region has room, by place among `lines`. A line's regions run in `met` from its start
 * to the next line's.
 * @param {Position} position
 * @param {number[]} lines
 */
function reachOf({ units, marks, needs }, lines) {
  const firstMet = Array(needs.length).fill(-1);
  const lastMet = firstMet.slice();
  // A generator spends much of its time here, so all the lines' regions share one list.
  const met = [];
  const starts = [0];
  for (let place = 0; place < lines.length; place++) {
    const cells = units.cells[lines[place]];
    for (let index = 0; index < cells.length; index++) {
      if (marks[cells[index]] !== BLANK) continue;
      const region = units.regionOf[cells[index]];
      if (lastMet[region] === place) continue;
      if (firstMet[region] < 0) firstMet[region] = place;
      lastMet[region] = place;
      met.push(region);
    }
    starts.push(met.length);
  }
  return { met, starts, firstMet, lastMet };
}

/**
 * @param {Position} position
 * @param {number[]} lines The rows, or the columns, that still need stars.
 * @param {number} widest
 */
function bandsAmong(position, lines, widest) {
  const { needs } = position;
  const { met, starts, firstMet, lastMet } = reachOf(position, lines);
  // The first line of the latest band that each region was counted in.
  const countedFrom = Array(needs.length).fill(-1);
  const bands = [];
  for (let first = 0; first < lines.length; first++) {
    let need = 0;
    let coveringNeed = 0;
    let insideNeed = 0;
    for (let last = first; last < Math.min(first + widest, lines.length); last++) {
      need += needs[lines[last]];
      for (let index = starts[last]; index < starts[last + 1]; index++) {
        const region = met[index];
        if (countedFrom[region] !== first) coveringNeed += needs[region];
        countedFrom[region] = first;
        if (lastMet[region] === last && firstMet[region] >= first) insideNeed += needs[region];
      }
      const inside = insideNeed === need;
      if (inside === (coveringNeed === need)) continue;
      const regions = [];
      for (let region = position.units.firstRegion; region < needs.length; region++) {
        const sticksOut = firstMet[region] < first || lastMet[region] > last;
        if (countedFrom[region] === first && !(inside && sticksOut)) regions.push(region);
      }
      bands.push(bandOf(position, lines.slice(first, last + 1), regions, inside));
    }
  }
  return bands;
}

/**
 * List the bands of up to `widest` lines that rule something out. Full lines are passed over.
 * @param {Position} position
 * @param {number} widest
 */
export function tightBands(position, widest) {
  const { firstColumn, firstRegion } = position.units;
  /** @type {number[][]} */
  const [rows, columns] = [[], []];
  for (let line = 0; line < firstRegion; line++) {
    if (position.needs[line]) (line < firstColumn ? rows : columns).push(line);
  }
  return bandsAmong(position, rows, widest).concat(bandsAmong(position, columns, widest));
}
