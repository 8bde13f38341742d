/** Counting the cells of an area that finished patches shut in, against what its patches need. */

import { MOST_LACKING } from "./shapes.js";

/** @import { Finding, Position } from "./position.js" */

/**
 * @typedef {object} Area
 * @property {number[]} cells Empty, or in unfinished patches.
 * @property {Map<number, number[]>} byNumber Its numbered cells, in reading order.
 * @property {number} spare How many cells are left once its patches have the least that they need.
 */

/**
 * @param {Position} position
 * @returns {Area[]}
 */
function areasOf({ grid, numbers, sizes, heads }) {
  const unfinished = numbers.map((number, cell) => Number(!number || sizes[heads[cell]] < number));
  const areas = grid.patches(unfinished).filter(([cell]) => unfinished[cell]);
  return areas.map((cells) => {
    /** @type {Area["byNumber"]} */
    const byNumber = new Map();
    for (const cell of cells.filter((each) => numbers[each]).sort((a, b) => a - b)) {
      byNumber.set(numbers[cell], [...(byNumber.get(numbers[cell]) ?? []), cell]);
    }
    let spare = cells.length;
    for (const [number, kin] of byNumber) spare -= Math.ceil(kin.length / number) * number;
    return { cells, byNumber, spare };
  });
}

/**
 * @param {Position} position
 * @param {number} cell One of an unfinished patch.
 */
export function areaAround(position, cell) {
  return /** @type {Area} */ (areasOf(position).find(({ cells }) => cells.includes(cell)));
}

/**
 * Patches of one number join up if their area is too small for them to stay apart.
 * @param {Position} position
 */
export function mustJoin(position) {
  /** @type {Finding[]} */
  const findings = [];
  for (const { byNumber, spare } of areasOf(position)) {
    for (const [number, kin] of byNumber) {
      const finding = { rule: "must-join", about: kin[0], number, cells: [] };
      if (spare < 0) return [finding];
      const areApart = position.patchAt(kin[0]).length < kin.length;
      const lacking = number - kin.length;
      if (!areApart || number <= spare || lacking < 0 || lacking > MOST_LACKING) continue;
      const reached = reach(position, kin);
      if (!reached) return [finding];
      const cells = reached.filter((cell) => !kin.includes(cell) && !reach(position, kin, cell));
      if (cells.length > 0) findings.push({ ...finding, cells });
    }
  }
  return findings;
}

/**
 * The cells that the first patch can get to with those it still lacks. Null if some kin are not.
 * @param {Position} position
 * @param {number[]} kin
 * @param {number} [without] A cell to keep out of.
 */
function reach(position, kin, without) {
  const { grid, numbers } = position;
  const number = numbers[kin[0]];
  /** @type {(cells: number[]) => number[]} */
  const beside = (cells) => cells.flatMap((cell) => grid.neighbours[cell]);
  let newest = position.patchAt(kin[0]);
  const reached = new Set(newest);
  for (let size = kin.length; size < number; size++) {
    const exits = beside(newest).filter((cell) => cell !== without && position.fits(cell, number));
    const met = beside(exits).filter((cell) => numbers[cell] === number);
    const gained = new Set([...exits, ...met.flatMap((cell) => position.patchAt(cell))]);
    newest = [...gained].filter((cell) => !reached.has(cell));
    for (const cell of newest) reached.add(cell);
  }
  return kin.every((cell) => reached.has(cell)) ? [...reached] : null;
}
