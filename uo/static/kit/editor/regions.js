/**
 * Painting regions. A cell's clue is a label, or 0 while it is unpainted. Each patch of one label
 * is a region, unpainted patches too, so no stroke can leave a wall that closes nothing.
 */

import { frames } from "../digits/drawing.js";
import { gridOf } from "../engines/grid.js";
import { svg, update } from "../lib/dom.js";
import { capitalised, counted, placeOf } from "../lib/words.js";

/** @import { GridBoard } from "../board/grid-board.js" */
/** @import { Change, State } from "../game.js" */
/** @import { Layer, Pen, Size } from "./editor.js" */

const UNPAINTED = 0;
/** There is always one to spare, since no board has as many cells. */
const MOST_LABELS = 2000;

/**
 * @param {Size} size
 * @returns {Layer}
 */
export function regionLayer({ w, h }) {
  return { w, h, most: MOST_LABELS };
}

/**
 * Each cell's region, numbered in reading order.
 * @param {Size} size
 * @param {State} labels
 */
export function regionsOf({ w, h }, labels) {
  /** @type {number[]} */
  const regions = Array(w * h);
  for (const [region, cells] of gridOf(w, h).patches(labels).entries()) {
    for (const cell of cells) regions[cell] = region;
  }
  return regions;
}

/** @param {number[]} regions */
export function labelsOf(regions) {
  return regions.map((region) => region + 1);
}

/**
 * A drag grows the region that it begins in, or from an unpainted cell a new one. A tap on a
 * painted cell frees it.
 * @param {State} labels
 * @param {number[]} cells Those that the stroke has passed over.
 * @param {boolean} done
 * @returns {Change[]}
 */
export function paintingRegion(labels, cells, done) {
  if (cells.length === 0) return [];
  let label = labels[cells[0]];
  if (label === UNPAINTED) {
    const taken = new Set(labels);
    while (taken.has(label)) label++;
  } else if (cells.length === 1 && done) {
    label = UNPAINTED;
  }
  return cells.map((cell) => [cell, label]);
}

/**
 * @param {GridBoard} board
 * @param {string} noun What the game calls a region.
 * @returns {Pen & Required<Pick<Pen, "overlay" | "draw">>}
 */
export function regionPen(board, noun) {
  const { grid } = board;
  const size = { w: grid.width, h: grid.height };
  const labelsIn = (/** @type {State} */ clues) => clues.slice(0, grid.size);
  const [unpainted, walls] = [
    svg("path", { class: "unpainted" }),
    svg("path", { class: "wet-ink" }),
  ];

  /** @type {Pen["describe"]} */
  function describe(cell, clues) {
    const regions = regionsOf(size, clues);
    const cells = regions.filter((region) => region === regions[cell]);
    const region = `${noun} ${regions[cell] + 1}, of ${counted(cells.length, "cell")}`;
    const paint = clues[cell] === UNPAINTED ? "unpainted, in " : "";
    return `${capitalised(placeOf(cell, size.w))}: ${paint}${region}.`;
  }

  return {
    spots: board.spots,
    overlay: svg("g", {}, unpainted, walls),
    draw({ state, stroke }) {
      const bare = board.cells.filter((cell) => state[cell] === UNPAINTED);
      update(unpainted, { d: frames(board, bare) });
      update(walls, { d: stroke && board.borders((cell, next) => state[cell] !== state[next]) });
    },
    gesture: ({ path, done }, clues) =>
      paintingRegion(labelsIn(clues), board.cellsAlong(path), done),
    describe,
    narrate(changes, clues) {
      const count = Math.max(...regionsOf(size, clues)) + 1;
      return `${describe(changes[0][0], clues)} ${counted(count, noun)} in all.`;
    },
  };
}
