/**
 * Every shape that a galaxy of version 2 can have, and which of them fit a gap.
 * A row of cells is a number, with bit `x` for column `x`.
 */

import { Stream } from "../../kit/stream.js";

const MOST_DRAWN = 12;

/** No shape is wider or taller than this. */
export const SPAN = 5;

/**
 * A gap is seen through a window that has the gap's first cell in the middle of its top row.
 * Wherever a shape's own first cell is, the rest of it then lies inside.
 */
const MARGIN = SPAN - 1;
const WINDOW_WIDTH = 2 * MARGIN + 1;
const WINDOW_ROW = (1 << WINDOW_WIDTH) - 1;

/**
 * @typedef {object} Shape
 * @property {number[]} rows
 * @property {number} width
 * @property {number} height
 * @property {number} size
 * @property {boolean} isRectangle
 * @property {number} indent The column of its first cell.
 * @property {number} top Its first two rows, as the window sees them.
 * @property {number} rest Its other three.
 */

/** @param {number} row */
export function firstColumn(row) {
  return 31 - Math.clz32(row & -row);
}

/**
 * Pack what the window sees of some rows into one number.
 * @param {number[]} rows
 * @param {number} x The column in the window's middle.
 * @param {number} from
 * @param {number} to
 */
function seen(rows, x, from, to) {
  let packed = 0;
  for (let y = from; y < to; y++) {
    packed = (packed << WINDOW_WIDTH) | (((rows[y] << MARGIN) >> x) & WINDOW_ROW);
  }
  return packed;
}

/**
 * @param {number[]} rows
 * @param {number} width
 * @param {number} size
 * @returns {Shape}
 */
function shapeOf(rows, width, size) {
  const [height, indent] = [rows.length, firstColumn(rows[0])];
  const padded = [...rows, ...Array(SPAN - height).fill(0)];
  const [top, rest] = [seen(padded, indent, 0, 2), seen(padded, indent, 2, SPAN)];
  return {
    rows: padded,
    width,
    height,
    size,
    isRectangle: size === width * height,
    indent,
    top,
    rest,
  };
}

/**
 * Yield the shapes that one more pair of twins makes of this one.
 * @param {Shape} shape
 */
function* grownFrom({ rows, width, height, size }) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) =>
    x >= 0 && y >= 0 && y < height && (rows[y] >> x) & 1;
  for (let y = -1; y < height; y++) {
    for (let x = -1; x < width; x++) {
      // The twin of any other neighbour is one of these.
      if (has(x, y) || !(has(x + 1, y) || has(x, y + 1))) continue;
      const [left, above] = [x < 0 ? 1 : 0, y < 0 ? 1 : 0];
      const grown = rows.slice(0, height).map((row) => row << left);
      if (above) grown.splice(0, height, 0, ...grown, 0);
      grown[y + above] |= 1 << (x + left);
      grown[height - 1 - y + above] |= 1 << (width - 1 - x + left);
      if (grown.length <= SPAN && width + 2 * left <= SPAN) {
        yield shapeOf(grown, width + 2 * left, size + 2);
      }
    }
  }
}

/** The shapes up to a size, in a fixed shuffle, so that any run of them is a fair sample. */
export class Catalogue {
  /** @type {Map<number, Shape[]>} By the top of a gap, the shapes whose tops fit it. */
  #byTop = new Map();

  /** @param {number} largest */
  constructor(largest) {
    const cores = [
      shapeOf([1], 1, 1),
      shapeOf([3], 2, 2),
      shapeOf([1, 1], 1, 2),
      shapeOf([3, 3], 2, 4),
    ];
    const found = new Map(cores.map((shape) => [`${shape.rows}`, shape]));
    for (const shape of found.values()) {
      if (shape.size + 2 > largest) continue;
      for (const grown of grownFrom(shape)) found.set(`${grown.rows}`, grown);
    }
    const sorted = [...found.values()].sort(
      (a, b) => a.size - b.size || a.rows.reduce((order, row, y) => order || row - b.rows[y], 0),
    );
    this.shapes = new Stream("galaxies|shapes").shuffle(sorted);
  }

  /**
   * Draw some of the shapes that can start at the first free cell.
   * @param {number[]} free The board's rows, with `SPAN` empty ones below.
   * @param {number} x
   * @param {number} y
   * @param {Stream} stream
   */
  draw(free, x, y, stream) {
    const likely = this.#likely(seen(free, x, y, y + 2));
    const rest = seen(free, x, y + 2, y + SPAN);
    const drawn = [];
    let index = stream.int(likely.length);
    for (let left = likely.length; left > 0 && drawn.length < MOST_DRAWN; left--) {
      if ((likely[index].rest & ~rest) === 0) drawn.push(likely[index]);
      if (++index === likely.length) index = 0;
    }
    return drawn;
  }

  /** @param {number} top */
  #likely(top) {
    let likely = this.#byTop.get(top);
    if (!likely) {
      likely = this.shapes.filter((shape) => (shape.top & ~top) === 0);
      this.#byTop.set(top, likely);
    }
    return likely;
  }
}

/** @type {Map<number, Catalogue>} */
const catalogues = new Map();

/** @param {number} largest */
export function catalogueUpTo(largest) {
  const catalogue = catalogues.get(largest) ?? new Catalogue(largest);
  catalogues.set(largest, catalogue);
  return catalogue;
}
