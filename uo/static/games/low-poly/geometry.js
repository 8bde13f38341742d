/** Exact tests on dots with whole coordinates. */

/** @typedef {[x: number, y: number, number: number | null]} Dot */

/**
 * Twice the triangle's area: positive if it runs clockwise on screen, zero if it is flat.
 * @param {Dot} a
 * @param {Dot} b
 * @param {Dot} c
 */
export function turn(a, b, c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/** @param {Dot[]} outline */
export function doubledArea(outline) {
  return outline.slice(2).reduce((area, dot, i) => area + turn(outline[0], outline[i + 1], dot), 0);
}

/**
 * Tell whether the lines `ab` and `cd` meet at a point inside both.
 * @param {Dot} a
 * @param {Dot} b
 * @param {Dot} c
 * @param {Dot} d
 */
export function crosses(a, b, c, d) {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

/**
 * The direction of a line in radians, rising clockwise on screen.
 * @param {Dot} start
 * @param {Dot} end
 */
export function bearing(start, end) {
  return Math.atan2(end[1] - start[1], end[0] - start[0]);
}
