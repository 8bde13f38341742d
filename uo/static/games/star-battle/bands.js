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
 * A set of regions is a number, with a bit for each.
 * @param {Position} position
 * @param {number} line
 */
function regionsMet({ units, marks }, line) {
  let regions = 0;
  for (const cell of units.cells[line]) {
    if (marks[cell] === BLANK) regions |= 1 << (units.regionOf[cell] - units.firstRegion);
  }
  return regions;
}

/**
 * @param {Position} position
 * @param {number} regions
 */
function starsNeeded({ units, needs }, regions) {
  let need = 0;
  for (let rest = regions; rest; rest &= rest - 1) {
    need += needs[units.firstRegion + 31 - Math.clz32(rest & -rest)];
  }
  return need;
}

/**
 * @param {Position} position
 * @param {number[]} lines
 * @param {number} regionSet
 * @param {boolean} inside
 * @returns {Band}
 */
function bandOf(position, lines, regionSet, inside) {
  const { firstColumn, firstRegion, cells, grid, regionOf } = position.units;
  const regions = [];
  for (let unit = firstRegion; unit < cells.length; unit++) {
    if (regionSet & (1 << (unit - firstRegion))) regions.push(unit);
  }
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
 * @param {Position} position
 * @param {number[]} lines The rows, or the columns, that still need stars.
 * @param {number} widest
 */
function bandsAmong(position, lines, widest) {
  const met = lines.map((line) => regionsMet(position, line));
  const metAfter = met.map(() => 0);
  for (let index = lines.length - 1; index > 0; index--) {
    metAfter[index - 1] = metAfter[index] | met[index];
  }
  const bands = [];
  let metBefore = 0;
  for (let first = 0; first < lines.length; first++) {
    let covering = 0;
    let need = 0;
    for (let last = first; last < Math.min(first + widest, lines.length); last++) {
      covering |= met[last];
      need += position.needs[lines[last]];
      const inside = covering & ~(metBefore | metAfter[last]);
      if (inside === covering) continue;
      if (starsNeeded(position, inside) === need) {
        bands.push(bandOf(position, lines.slice(first, last + 1), inside, true));
      } else if (starsNeeded(position, covering) === need) {
        bands.push(bandOf(position, lines.slice(first, last + 1), covering, false));
      }
    }
    metBefore |= met[first];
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
