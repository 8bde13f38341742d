/** The Star Battle board. */

import { GridBoard, numeral } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { eliminating, narrateMarks } from "../../kit/board/marks.js";
import { cellPart, isLit, sketchPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { html, svg, update } from "../../kit/lib/dom.js";
import { capitalised, counted, placeOf } from "../../kit/lib/words.js";
import { autoDots, keyChanges } from "./gestures.js";
import { linePart, talliesAmong, tallyPart } from "./parts.js";
import { Units } from "./position.js";
import { DOT, MARK_NAMES, STAR } from "./state.js";

/** @import { Host, State, View } from "../../kit/game.js" */
/** @import { Tally } from "./findings.js" */
/** @import { Puzzle } from "./rules.js" */

const STAR_OUTLINE =
  "M0-.31L.094-.099L.323-.075L.152.079L.2.305L0 .19L-.2.305L-.152.079L-.323-.075L-.094-.099Z";
const CROSS = "M-.2-.2L.2.2M-.2.2L.2-.2";
const DOT_RADIUS = 0.085;
const RING_RADIUS = 0.35;
const FRAME_INSET = 0.09;
const TALLY_OFFSET = 0.2;
const TALLY_RADIUS = 0.24;
const SHADES = 6;
const SPOKEN_MARKS = ["blank", "starred", "dotted"];

/**
 * Give each region the least used shade that none of its neighbours has.
 * @param {Units} units
 * @returns {Map<number, number>}
 */
function shadesOf({ grid, cells, firstRegion, regionOf }) {
  const shades = new Map();
  const uses = Array(SHADES).fill(0);
  for (let region = firstRegion; region < cells.length; region++) {
    const beside = cells[region].flatMap((cell) => grid.neighbours[cell]);
    const taken = beside.map((cell) => shades.get(regionOf[cell]));
    const free = range(SHADES).filter((shade) => !taken.includes(shade));
    const [shade = 0] = free.sort((one, other) => uses[one] - uses[other]);
    shades.set(region, shade);
    uses[shade]++;
  }
  return shades;
}

/**
 * @param {GridBoard} board
 * @param {Units} units
 */
function drawRegions(board, units) {
  for (const [region, shade] of shadesOf(units)) {
    const d = board.squares(units.cells[region]);
    board.under.append(svg("path", { class: "region", "data-shade": shade, d }));
  }
  const d = board.borders((cell, other) => units.regionOf[cell] !== units.regionOf[other]);
  board.over.append(svg("path", { class: "grid-border", d }));
}

/**
 * The frames that a hint puts round the rows or columns that it counts, in the order of units.
 * @param {Puzzle} puzzle
 */
function drawFrames({ w, h }) {
  const rows = range(h).map((y) => [0, y, w, 1]);
  const columns = range(w).map((x) => [x, 0, 1, h]);
  return [...rows, ...columns].map(([x, y, width, height], line) =>
    svg("rect", {
      class: "frame",
      "data-part": linePart(line),
      x: x + FRAME_INSET,
      y: y + FRAME_INSET,
      width: width - 2 * FRAME_INSET,
      height: height - 2 * FRAME_INSET,
      rx: 2 * FRAME_INSET,
    }),
  );
}

/**
 * Shade the cells that a hint counts together, and put their count in the corner of the first.
 * @param {GridBoard} board
 * @param {Tally} tally
 */
function drawTally(board, tally) {
  const { x, y } = board.middle(tally.cells[0]);
  const corner = { x: x - TALLY_OFFSET, y: y - TALLY_OFFSET };
  return svg(
    "g",
    { class: "tally", "data-part": tallyPart(tally) },
    ...tally.cells.map((cell) => board.square(cell)),
    svg("circle", { cx: corner.x, cy: corner.y, r: TALLY_RADIUS }),
    numeral(corner, 1.6 * TALLY_RADIUS, { text: tally.count }),
  );
}

/**
 * The player's marks in a cell.
 * @param {GridBoard} board
 * @param {number} cell
 */
function drawMarks(board, cell) {
  return board.centred(
    cell,
    svg("circle", { class: "dot", r: DOT_RADIUS }),
    svg("path", { class: "star", d: STAR_OUTLINE, "data-part": cellPart(cell) }),
  );
}

/**
 * The marks of hints: a ring, and the small star and cross of a what-if.
 * @param {GridBoard} board
 */
function drawHintMarks(board) {
  return [
    board.whenLit(cellPart, (cell, part) =>
      board.centred(cell, svg("circle", { class: "ring", r: RING_RADIUS, "data-part": part })),
    ),
    board.sketches(STAR, { class: "sketch", d: STAR_OUTLINE }),
    board.sketches(DOT, { class: "sketch cross", d: CROSS }),
  ];
}

/**
 * Hints point at cells without naming them, so a screen reader is told on arrival.
 * @param {Element} board
 * @param {number} cell
 */
function hintNote(board, cell) {
  if (isLit(board, "is-reason", sketchPart(cell, DOT))) return " Supposed ruled out.";
  if (isLit(board, "is-reason", sketchPart(cell, STAR))) return " Supposed a star.";
  if (isLit(board, "is-target", cellPart(cell))) return " Ringed.";
  return isLit(board, "is-reason", cellPart(cell)) ? " Lit." : "";
}

/** @param {Puzzle} puzzle */
export function quotaOf({ stars }) {
  const quota = html("strong", { text: counted(stars, "star") });
  return html("p", { class: "quota" }, quota, " in every row, column and region");
}

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const board = new GridBoard(puzzle);
  const units = new Units(puzzle);
  drawRegions(board, units);
  const marks = new Layer((cell) => drawMarks(board, cell), { fades: true });
  const tallyLayer = svg("g");
  board.over.append(...drawFrames(puzzle), tallyLayer, marks.element, ...drawHintMarks(board));
  /** @type {Tally[]} */
  let tallies = [];

  /** @param {State} state */
  const shownDots = (state) => (host.options.autoDots ? autoDots(units, state) : new Set());

  return {
    svg: board.svg,
    panel: quotaOf(puzzle),
    spots: board.spots,
    draw({ state, finished }) {
      const derived = shownDots(state);
      update(board.under, { "data-plain": host.options.shades === false });
      update(board.over, { "data-finished": finished });
      marks.draw(
        state.map((mark, cell) => (derived.has(cell) ? "auto-dot" : mark && MARK_NAMES[mark])),
        (shapes, name) => update(shapes, { "data-mark": name || null }),
      );
    },
    sketch(parts) {
      tallies = talliesAmong(parts);
      tallyLayer.replaceChildren(...tallies.map((tally) => drawTally(board, tally)));
    },
    gesture: (stroke, state) => eliminating(state, board.cellsAlong(stroke.path), stroke),
    key: ({ key }, cell) => keyChanges(key, cell),
    describe(cell, state) {
      const region = units.regionOf[cell] - units.firstRegion + 1;
      const mark = shownDots(state).has(cell) ? "ruled out by a star" : MARK_NAMES[state[cell]];
      const tally = tallies.find(({ cells }) => cells.includes(cell));
      const notes = hintNote(board.svg, cell) + (tally ? ` Numbered ${tally.count}.` : "");
      return capitalised(`${placeOf(cell, puzzle.w)}, region ${region}: ${mark}.${notes}`);
    },
    narrate: (changes) => narrateMarks(changes, SPOKEN_MARKS, puzzle.w),
  };
}
