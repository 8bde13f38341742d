/**
 * Ways to see that cells must take a colour.
 *
 * Each lists its findings and changes nothing. Where the position is already impossible, a
 * finding's cells include a stone of the other colour.
 *
 * In the diagrams `X` is a stone of the colour, `O` one of the other, `.` an empty cell, and `x` an
 * empty cell that must become `X`.
 *
 * The twin, `engines/yin_yang/deductions.py`, draws the same conclusions by other means: it shifts
 * whole bitboards, since Python is slow cell by cell, and lists no reasons, which only hints need.
 */

import { EMPTY, opposite } from "./layout.js";

/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Finding
 * @property {string} rule
 * @property {number} colour
 * @property {number[]} cells These must take the colour.
 * @property {number[]} reasons The stones that say so.
 */

/** @typedef {(position: Position, colour: number) => Finding[]} Deduction */

const SEEN = -1;

/**
 * Find the cells whose block has these stones on both sides of them, and the other colour on the
 * diagonal.
 * @param {Position} position
 * @param {string} rule
 * @param {number} colour
 * @param {number} sides
 */
function lastOfBlock({ layout, stones }, rule, colour, sides) {
  const other = opposite(colour);
  const { width, height } = layout.grid;
  /** @type {Finding[]} */
  const findings = [];

  /** @type {(cell: number, diagonal: number, side: number, otherSide: number) => void} */
  const consider = (cell, diagonal, side, otherSide) => {
    if (stones[cell] === colour || stones[diagonal] !== other) return;
    findings.push({ rule, colour, cells: [cell], reasons: [side, otherSide, diagonal] });
  };

  // Most of the generator's time goes here, hence arithmetic in place of the layout's lists.
  for (let row = 0; row < height - 1; row++) {
    for (let topLeft = row * width; topLeft < (row + 1) * width - 1; topLeft++) {
      const topRight = topLeft + 1;
      const lowLeft = topLeft + width;
      const lowRight = lowLeft + 1;
      if (stones[topRight] === sides && stones[lowLeft] === sides) {
        consider(topLeft, lowRight, topRight, lowLeft);
        consider(lowRight, topLeft, topRight, lowLeft);
      }
      if (stones[topLeft] === sides && stones[lowRight] === sides) {
        consider(topRight, lowLeft, topLeft, lowRight);
        consider(lowLeft, topRight, topLeft, lowRight);
      }
    }
  }
  return findings;
}

/**
 * Three stones of a block are the other colour, so the fourth is not.
 *
 *     | O O |
 *     | O x |
 *
 * @type {Deduction}
 */
export function twoByTwo(position, colour) {
  return lastOfBlock(position, "two-by-two", colour, opposite(colour));
}

/**
 * In a block coloured like a checkerboard, joining one pair would part the other.
 *
 *     | O X |
 *     | X x |
 *
 * @type {Deduction}
 */
export function checkerboard(position, colour) {
  return lastOfBlock(position, "checkerboard", colour, colour);
}

/**
 * A stone of the other colour would be alone here.
 *
 *     | . X . . |
 *     | X x X O |
 *     | . X . . |
 *
 * @type {Deduction}
 */
export function enclosedCell({ layout, stones }, colour) {
  if (!stones.includes(opposite(colour))) return [];
  const findings = [];
  for (let cell = 0; cell < stones.length; cell++) {
    const reasons = layout.grid.neighbours[cell];
    if (stones[cell] === EMPTY && reasons.every((near) => stones[near] === colour)) {
      findings.push({ rule: "enclosed-cell", colour, cells: [cell], reasons });
    }
  }
  return findings;
}

/**
 * A group that has yet to join the rest of its colour has one empty neighbour.
 *
 *     | . O O . . |
 *     | O X X x . |
 *     | . O O . X |
 *
 * @type {Deduction}
 */
export function onlyExit(position, colour) {
  const { layout, stones } = position;
  const total = position.count(colour);
  const unseen = stones.slice();
  // Every group shares one queue, since few of them are worth a list of their own.
  const queue = stones.slice();
  const findings = [];
  for (let start = 0; start < stones.length; start++) {
    if (unseen[start] !== colour) continue;
    unseen[start] = SEEN;
    queue[0] = start;
    let size = 1;
    let exit = -1;
    let hasTwoExits = false;
    for (let next = 0; next < size; next++) {
      const sides = layout.grid.neighbours[queue[next]];
      for (let side = 0; side < sides.length; side++) {
        const near = sides[side];
        if (unseen[near] === colour) {
          unseen[near] = SEEN;
          queue[size++] = near;
        } else if (unseen[near] === EMPTY && near !== exit) {
          hasTwoExits = exit >= 0;
          exit = near;
        }
      }
    }
    if (hasTwoExits || size === total) continue;
    const group = queue.slice(0, size);
    const walls = position.around(group).filter((cell) => stones[cell] !== EMPTY);
    const cells = exit < 0 ? walls : [exit];
    findings.push({ rule: "only-exit", colour, cells, reasons: [...group, ...walls] });
  }
  return findings;
}

/**
 * Each colour holds one unbroken stretch of the border.
 *
 *     | X x x x |
 *     | O . . x |
 *     | . . . X |
 *
 * @type {Deduction}
 */
export function borderArc({ layout: { border }, stones }, colour) {
  const start = border.findIndex((cell) => stones[cell] === opposite(colour));
  if (start < 0) return [];
  const walk = [...border.slice(start), ...border.slice(0, start)];
  const findings = [];
  let last = -1;
  for (let place = 0; place < walk.length; place++) {
    if (stones[walk[place]] !== colour) continue;
    if (last >= 0 && place > last + 1) {
      const reasons = [walk[last], walk[place], walk[0]];
      findings.push({ rule: "border-arc", colour, cells: walk.slice(last + 1, place), reasons });
    }
    last = place;
  }
  return findings;
}

/**
 * The other colour has no way to these cells.
 *
 *     | x x X . |
 *     | x X . . |
 *     | X . . O |
 *
 * @type {Deduction}
 */
export function outOfReach(position, colour) {
  return position
    .pockets(opposite(colour))
    .map((cells) => ({ rule: "out-of-reach", colour, cells, reasons: position.around(cells) }));
}

/**
 * Every way between two stones leads through one empty cell: Tarjan's articulation points.
 *
 *     | X . O . . |
 *     | . . x . . |
 *     | . . O . X |
 *
 * @type {Deduction}
 */
export function cutCell({ layout, stones }, colour) {
  const root = stones.indexOf(colour);
  if (root < 0) return [];
  const depth = stones.slice().fill(-1);
  /** @type {Finding[]} */
  const findings = [];
  let latestStone = root;

  /**
   * Search a branch, and tell how near the root it gets by a single step back.
   * @param {number} cell
   * @param {number} steps
   */
  function explore(cell, steps) {
    depth[cell] = steps;
    if (stones[cell] === colour) latestStone = cell;
    let nearest = steps;
    for (const near of layout.grid.neighbours[cell]) {
      if (stones[near] === opposite(colour)) continue;
      if (depth[near] >= 0) {
        nearest = Math.min(nearest, depth[near]);
        continue;
      }
      const stoneBefore = latestStone;
      const branchNearest = explore(near, steps + 1);
      nearest = Math.min(nearest, branchNearest);
      if (stones[cell] === EMPTY && branchNearest >= steps && latestStone !== stoneBefore) {
        findings.push({ rule: "cut-cell", colour, cells: [cell], reasons: [root, latestStone] });
      }
    }
    return nearest;
  }

  explore(root, 0);
  return findings;
}
