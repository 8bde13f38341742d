/**
 * Tiling a board with few rectangles, by a beam search. Shapes are laid in reading order, and a
 * few drafts go on side by side: those with the fewest rectangles and the least cramped gaps.
 */

import { catalogueUpTo, firstColumn, SPAN } from "./shapes.js";

/** @import { Stream } from "../../kit/stream.js" */
/** @import { Shape } from "./shapes.js" */
/** @import { Centre } from "./sky.js" */

/**
 * @typedef {object} Style
 * @property {number} largest The most cells in a galaxy.
 * @property {number} drafts How many go on side by side.
 * @property {number} mostRectangles As a percentage of the galaxies.
 * @property {number} oddCost The cost of a centre in mid-cell. It gives away only one cell, so
 *   many such make a puzzle hard.
 * @property {number} noise Each shape's cost is raised at random by less than this, for variety.
 *
 * @typedef {object} Draft Some shapes laid, the last at `left` and `top`.
 * @property {Draft | null} before
 * @property {Shape} shape
 * @property {number} left
 * @property {number} top
 * @property {number} cost
 * @property {number} vacant How many cells are free.
 * @property {number[]} free Those cells, by rows. Until the draft is kept, its shape is not laid.
 */

const RECTANGLE_COST = 10;
/** For a free cell with no free neighbour, which will be a rectangle. */
const SHUT_IN_COST = 5;
const WIDEST_BOARD = 15;

const CELLS_IN_ROW = new Uint8Array(1 << WIDEST_BOARD);
for (let row = 1; row < CELLS_IN_ROW.length; row++) {
  CELLS_IN_ROW[row] = CELLS_IN_ROW[row >> 1] + (row & 1);
}

/**
 * Rate how awkward a row's free cells are to fill: 1 for each with just two free neighbours, 2 with
 * one, and more with none.
 * @param {number} above
 * @param {number} row
 * @param {number} below
 */
function crampOf(above, row, below) {
  const eitherSide = (row << 1) | (row >> 1);
  const bothSides = (row << 1) & (row >> 1);
  const eitherEnd = above | below;
  const bothEnds = above & below;
  const one = eitherSide | eitherEnd;
  const two = bothSides | bothEnds | (eitherSide & eitherEnd);
  const three = (bothSides & eitherEnd) | (bothEnds & eitherSide);
  return (
    SHUT_IN_COST * CELLS_IN_ROW[row & ~one] + CELLS_IN_ROW[row & ~two] + CELLS_IN_ROW[row & ~three]
  );
}

/**
 * Rate the rows that a shape would touch, as it would leave them.
 * @param {number[]} free
 * @param {Shape} shape
 * @param {number} left
 * @param {number} top
 */
function crampAfter(free, { rows, height }, left, top) {
  let cramp = 0;
  let above = 0;
  let row = free[top] ^ (rows[0] << left);
  for (let y = 1; y <= height + 1; y++) {
    const below = y < height ? free[top + y] ^ (rows[y] << left) : free[top + y];
    cramp += crampOf(above, row, below);
    above = row;
    row = below;
  }
  return cramp;
}

/**
 * List a full draft's centres, or give null if it has too many rectangles.
 * @param {Draft} full
 * @param {Style} style
 */
function centresOf(full, { mostRectangles }) {
  /** @type {Centre[]} */
  const centres = [];
  let rectangles = 0;
  for (let draft = full; draft.before; draft = draft.before) {
    const { shape, left, top } = draft;
    centres.push([2 * left + shape.width, 2 * top + shape.height]);
    if (shape.isRectangle) rectangles++;
  }
  return 100 * rectangles <= mostRectangles * centres.length ? centres : null;
}

class Search {
  /** @type {Draft[]} The cheapest drafts of this round, cheapest first. */
  kept = [];
  /** @type {Centre[] | null} */
  found = null;
  /** For the draft in hand, by a shape's height: the cramp of the rows that it would touch. */
  #crampBefore = new Int32Array(SPAN + 1);

  /**
   * @param {Style} style
   * @param {Stream} stream
   */
  constructor(style, stream) {
    this.style = style;
    this.stream = stream;
    this.catalogue = catalogueUpTo(style.largest);
  }

  /**
   * Try some of the shapes that fit a draft's first gap.
   * @param {Draft} before
   */
  extend(before) {
    const { style, stream, catalogue, kept } = this;
    const { free } = before;
    let { top } = before;
    while (free[top] === 0) top++;
    for (let y = 0, cramp = 0; y <= SPAN; y++) {
      cramp += crampOf(y ? free[top + y - 1] : 0, free[top + y], free[top + y + 1]);
      this.#crampBefore[y] = cramp;
    }

    const x = firstColumn(free[top]);
    for (const shape of catalogue.draw(free, x, top, stream)) {
      const left = x - shape.indent;
      const vacant = before.vacant - shape.size;
      let cost = before.cost + crampAfter(free, shape, left, top) - this.#crampBefore[shape.height];
      if (shape.isRectangle) cost += RECTANGLE_COST;
      if (shape.size % 2) cost += style.oddCost;
      if (style.noise) cost += stream.int(style.noise);
      if (vacant > 0 && kept.length === style.drafts && cost >= kept[kept.length - 1].cost)
        continue;
      const draft = { before, shape, left, top, cost, vacant, free };
      if (vacant > 0) this.#keep(draft);
      else this.found ??= centresOf(draft, style);
    }
  }

  /** @param {Draft} draft It goes after any that cost the same, and may push the dearest out. */
  #keep(draft) {
    const { kept } = this;
    let place = Math.min(kept.length, this.style.drafts - 1);
    for (; place > 0 && kept[place - 1].cost > draft.cost; place--) kept[place] = kept[place - 1];
    kept[place] = draft;
  }

  /** End a round, and lay the shapes of the drafts that go on. */
  takeKept() {
    const { kept } = this;
    this.kept = [];
    for (const draft of kept) {
      const { shape, left, top } = draft;
      draft.free = draft.free.slice();
      for (let y = 0; y < shape.height; y++) draft.free[top + y] ^= shape.rows[y] << left;
    }
    return kept;
  }
}

/**
 * Find the centres of a tiling, or null if every draft ends with too many rectangles.
 * @param {number} size
 * @param {Style} style
 * @param {Stream} stream
 */
export function fit(size, style, stream) {
  const search = new Search(style, stream);
  const free = [];
  for (let y = 0; y <= size + SPAN; y++) free.push(y < size ? (1 << size) - 1 : 0);
  const [shape] = search.catalogue.shapes; // the empty draft's is never read
  /** @type {Draft[]} */
  let drafts = [{ before: null, shape, left: 0, top: 0, cost: 0, vacant: size * size, free }];
  while (drafts.length > 0 && !search.found) {
    for (const draft of drafts) search.extend(draft);
    drafts = search.takeKept();
  }
  return search.found;
}
