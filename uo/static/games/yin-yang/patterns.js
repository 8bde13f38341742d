/**
 * The patterns that solvers of hand-made puzzles learn. They list findings as those of
 * `deductions.js` do, and the diagrams use the same signs.
 */

import { opposite } from "./layout.js";

/** @import { Deduction, Finding } from "./deductions.js" */
/** @import { Position } from "./position.js" */

/**
 * With the other colour here, the cell below would make either a solid block or a checkerboard.
 *
 *     | X x O |
 *     | O . O |
 *
 * @type {Deduction}
 */
export function twoByThree({ layout, stones }, colour) {
  const other = opposite(colour);
  const findings = [];
  for (let cell = 0; cell < stones.length; cell++) {
    if (stones[cell] === colour) continue;
    for (const corners of layout.sixes[cell]) {
      const [side, otherSide, corner, otherCorner] = corners;
      const sidesDiffer =
        stones[side] === colour
          ? stones[otherSide] === other
          : stones[side] === other && stones[otherSide] === colour;
      if (sidesDiffer && stones[corner] === other && stones[otherCorner] === other) {
        findings.push({ rule: "two-by-three", colour, cells: [cell], reasons: corners });
      }
    }
  }
  return findings;
}

/**
 * Where a colour is known to be on the border: at one of its stones, or on one of the two cells
 * beside a pair of the other colour. `first` and `last` are places along the border.
 * @param {Position} position
 * @param {number} colour
 */
function footholds({ layout, stones }, colour) {
  return layout.seams.flatMap(({ cell, next, inner }, first) => {
    if (stones[cell] === colour) return { first, last: first, reasons: [cell] };
    const isBesidePair = inner.every((at) => stones[at] === opposite(colour));
    return isBesidePair && stones[next] !== colour
      ? { first, last: first + 1, reasons: inner }
      : [];
  });
}

/**
 * A pair of stones one step in from the border needs the other colour beside it, which tells
 * where that colour's stretch of the border runs.
 *
 *     | X x x x . . |
 *     | . . . O O . |
 *     | O . . . . . |
 *
 * @type {Deduction}
 */
export function borderPair(position, colour) {
  const { border } = position.layout;
  const own = footholds(position, colour);
  const others = footholds(position, opposite(colour));
  // A stone says all that any other foothold of its colour could.
  const stone = others.find(({ first, last }) => first === last);
  return (stone ? [stone] : others).flatMap((start) => {
    const clear = own
      .map(({ first, last, reasons }) => {
        const from = (first - start.first + border.length) % border.length;
        return { from, to: from + last - first, reasons };
      })
      .filter(({ from, to }) => from > start.last - start.first && to < border.length)
      .sort((one, another) => one.from - another.from);
    if (clear.length < 2) return [];
    const [nearest, furthest] = [clear[0], clear[clear.length - 1]];
    const walk = [...border.slice(start.first), ...border.slice(0, start.first)];
    const cells = walk
      .slice(nearest.to, furthest.from + 1)
      .filter((cell) => position.stones[cell] !== colour);
    const reasons = [...nearest.reasons, ...furthest.reasons, ...start.reasons];
    return cells.length ? { rule: "border-pair", colour, cells, reasons } : [];
  });
}

/**
 * No block is solid or a checkerboard, so the line between the colours passes through the middle
 * of every block just once. Shade those middles like a chessboard, and it takes the two shades in
 * turn. With an odd number of blocks, both its ends are at the shade of the corners. With an even
 * number, its ends are at different shades. At any other seam of the border, the cells are alike.
 *
 *     | . X x . |
 *     | . . . . |
 *     | . . . . |
 *     | . . . . |
 *
 * @type {Deduction}
 */
export function borderParity({ layout: { seams, blocks }, stones }, colour) {
  const isOdd = blocks.length % 2 === 1;
  const end = seams.find(
    ({ cell, next }) => stones[cell] && stones[next] === opposite(stones[cell]),
  );
  if (!isOdd && !end) return [];
  const [shut, known] = isOdd || !end ? [1, []] : [end.shade, [end.cell, end.next]];
  /** @type {Finding[]} */
  const findings = [];
  for (const seam of seams) {
    if (seam.shade !== shut || (!isOdd && seam === end)) continue;
    const [from, to] =
      stones[seam.cell] === colour ? [seam.cell, seam.next] : [seam.next, seam.cell];
    if (stones[from] !== colour || stones[to] === colour) continue;
    findings.push({ rule: "border-parity", colour, cells: [to], reasons: [from, ...known] });
  }
  return findings;
}
