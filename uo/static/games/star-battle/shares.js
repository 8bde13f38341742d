/**
 * Sharing the stars of a band of lines among the regions that it meets.
 *
 * A region can put only so many stars inside the band, and must put there any that do not fit
 * outside. What the other regions cannot supply, or cannot help supplying, settles one's share.
 */

import { following } from "./findings.js";
import { capacity } from "./placements.js";
import { BLANK } from "./state.js";

/** @import { Claim, Finding } from "./findings.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Share A region's part in a band.
 * @property {number} need
 * @property {number[]} inside Its open cells in the band.
 * @property {number[]} outside
 * @property {number} fewest The stars that it must put inside.
 * @property {number} most The stars that it can.
 *
 * @typedef {{lines: number[], need: number, shares: Share[]}} SharedBand
 */

/** Leftovers that hold more stars than this are too loose to tell anything. */
const MOST_LEFT_OVER = 4;

/**
 * @param {Position} position
 * @param {number[]} lines
 * @returns {SharedBand}
 */
function sharedBand({ units, marks, needs }, lines) {
  const { grid, cells, firstColumn, regionOf } = units;
  const [first, last] = [lines[0], lines[lines.length - 1]];
  /** @type {number[]} */
  const regions = [];
  let need = 0;
  for (const line of lines) {
    need += needs[line];
    for (const cell of cells[line]) {
      if (marks[cell] === BLANK && !regions.includes(regionOf[cell])) regions.push(regionOf[cell]);
    }
  }
  const shares = regions.map((region) => {
    const inside = [];
    const outside = [];
    for (const cell of cells[region]) {
      if (marks[cell] !== BLANK) continue;
      const line = first < firstColumn ? grid.y(cell) : firstColumn + grid.x(cell);
      if (line >= first && line <= last) inside.push(cell);
      else outside.push(cell);
    }
    const own = needs[region];
    const fewest = own - capacity(grid, outside, own);
    return { need: own, inside, outside, fewest, most: capacity(grid, inside, own) };
  });
  return { lines, need, shares };
}

/**
 * List the bands of up to `widest` lines that begin and end with a line that needs stars.
 * @param {Position} position
 * @param {number} widest
 */
function sharedBands(position, widest) {
  const { units, needs } = position;
  const bands = [];
  for (const lines of units.directions) {
    for (let first = 0; first < lines.length; first++) {
      if (!needs[lines[first]]) continue;
      for (let last = first; last < Math.min(first + widest, lines.length); last++) {
        if (needs[lines[last]]) bands.push(sharedBand(position, lines.slice(first, last + 1)));
      }
    }
  }
  return bands;
}

/**
 * @param {Position} position
 * @param {SharedBand} band
 * @returns {Finding[]}
 */
function settledShares(position, { lines, need, shares }) {
  const spare = shares.reduce((sum, { most }) => sum + most, 0) - need;
  const unclaimed = need - shares.reduce((sum, { fewest }) => sum + fewest, 0);

  /** @type {(share: Share | null, isOutside: boolean, least: number) => Claim} */
  const claim = (share, isOutside, least) => ({
    rule: isOutside ? "overflow" : "shortfall",
    units: lines,
    room: (isOutside ? share?.outside : share?.inside) ?? [],
    least,
    tallies: shares
      .filter((other) => other !== share)
      .map(({ inside, fewest, most }) => ({ cells: inside, count: isOutside ? fewest : most })),
  });
  if (spare < 0 || unclaimed < 0) {
    return [{ ...claim(null, spare >= 0, need), stars: [], dots: [], fails: true }];
  }
  const claims = [];
  for (const share of shares) {
    const { fewest, most } = share;
    if (most - spare > fewest) claims.push(claim(share, false, most - spare));
    if (fewest + unclaimed < most) claims.push(claim(share, true, share.need - fewest - unclaimed));
  }
  return claims.flatMap((each) => following(position, each));
}

/**
 * @param {Position} position
 * @param {number[]} lines
 */
export function sharesIn(position, lines) {
  return settledShares(position, sharedBand(position, lines));
}

/**
 * @param {Position} position
 * @param {number} widest
 */
export function shares(position, widest) {
  return sharedBands(position, widest).flatMap((band) => settledShares(position, band));
}

/**
 * Innies and outies. The regions wholly inside a band leave the rest of it a known number of
 * stars, and the regions that cover it have a known number left for their cells outside.
 * @param {Position} position
 * @param {number} widest
 */
export function leftovers(position, widest) {
  return sharedBands(position, widest).flatMap(({ lines, need, shares }) => {
    const whole = shares.filter(({ outside }) => outside.length === 0);
    const cut = shares.filter(({ outside }) => outside.length > 0);
    const needOf = (/** @type {Share[]} */ some) => some.reduce((sum, each) => sum + each.need, 0);
    /** @type {(rule: string, cells: number[], least: number, counted: Share[]) => Finding[]} */
    const leftover = (rule, cells, least, counted) => {
      if (least < 1 || least > MOST_LEFT_OVER) return [];
      const tallies = counted.map((share) => ({ cells: share.inside, count: share.need }));
      const room = cells.sort((a, b) => a - b);
      return following(position, { rule, units: lines, room, least, tallies });
    };
    return [
      ...leftover(
        "innies",
        cut.flatMap(({ inside }) => inside),
        need - needOf(whole),
        whole,
      ),
      ...leftover(
        "outies",
        cut.flatMap(({ outside }) => outside),
        needOf(shares) - need,
        shares,
      ),
    ];
  });
}
