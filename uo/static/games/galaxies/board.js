/** The board: centres, lines, pencil marks, and a tint on each finished galaxy. */

import { GridBoard } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { drawnWhenLit } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { svg, update } from "../../kit/lib/dom.js";
import { strokeChanges } from "./gestures.js";
import { centrePart, edgePart, rivalPart } from "./parts.js";
import { NOWHERE } from "./sky.js";
import { describe, narrate } from "./speech.js";
import { chartOf } from "./state.js";

/** @import { Host, Point, View } from "../../kit/game.js" */
/** @import { Centre, Puzzle } from "./sky.js" */
/** @import { Chart } from "./state.js" */

const CENTRE_RADIUS = 0.19;
const HALO_RADIUS = 0.36;
const EDGE_LIGHT_WIDTH = 0.3;
const ARROW = "M-.13 0H.13M.02-.1L.13 0L.02.1";
const SHADES = 5;

/**
 * Give each galaxy the shade whose nearest use is furthest off. Going by the centres alone keeps
 * most neighbours apart, and says nothing about the answer.
 * @param {Centre[]} centres
 */
function shadesOf(centres) {
  /** @type {Centre[][]} */
  const users = range(SHADES).map(() => []);
  return centres.map(([x, y]) => {
    const gaps = users.map((used) =>
      Math.min(...used.map((at) => Math.hypot(at[0] - x, at[1] - y))),
    );
    const shade = gaps.indexOf(Math.max(...gaps));
    users[shade].push([x, y]);
    return shade;
  });
}

/**
 * @param {Centre} centre
 * @param {import("../../kit/lib/dom.js").Attributes} attributes
 */
function circleAt([x, y], attributes) {
  return svg("circle", { cx: x / 2, cy: y / 2, ...attributes });
}

/**
 * What a hint lights: edges, and a halo round a centre or a ring round its rival.
 * @param {GridBoard} board
 * @param {Chart} chart
 * @param {Centre[]} centres
 */
function drawLights(board, chart, centres) {
  /** @type {(partOf: (galaxy: number) => string, name: string) => SVGElement} */
  const halos = (partOf, name) =>
    drawnWhenLit(board.svg, range(centres.length), partOf, (galaxy, part) =>
      circleAt(centres[galaxy], { class: name, r: HALO_RADIUS, "data-part": part }),
    );
  return {
    edges: drawnWhenLit(board.svg, range(chart.edges.length), edgePart, (edge) =>
      drawEdgeLight(chart, edge),
    ),
    halos: [halos(centrePart, "light"), halos(rivalPart, "rival")],
  };
}

/**
 * @param {Chart} chart
 * @param {number} edge
 */
function drawEdgeLight(chart, edge) {
  const [x, y] = chart.middleOf(edge);
  const [width, height] = x % 2 ? [1, EDGE_LIGHT_WIDTH] : [EDGE_LIGHT_WIDTH, 1];
  const box = { x: (x - width) / 2, y: (y - height) / 2, width, height, rx: EDGE_LIGHT_WIDTH / 2 };
  return svg("rect", { class: "light", "data-part": edgePart(edge), ...box });
}

/** @param {number} galaxy */
function lookOf(galaxy) {
  return galaxy === NOWHERE ? null : `galaxy ${galaxy}`;
}

/**
 * Turn a mark's arrow towards its galaxy's centre.
 * @param {Point} from
 * @param {Centre} centre
 */
function pointing({ x, y }, centre) {
  const degrees = (Math.atan2(centre[1] / 2 - y, centre[0] / 2 - x) * 180) / Math.PI;
  return `translate(${x} ${y}) rotate(${Math.round(degrees)})`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const chart = chartOf(puzzle);
  const board = new GridBoard(puzzle);
  const shades = shadesOf(puzzle.centers);
  const fills = new Layer((cell) => board.square(cell, { class: "sky" }), { fades: true });
  const arrows = new Layer(() => svg("path", { class: "arrow", d: ARROW }));
  const lines = svg("path", { class: "grid-border lines" });
  const centres = puzzle.centers.map((at) => circleAt(at, { class: "centre", r: CENTRE_RADIUS }));
  const lights = drawLights(board, chart, puzzle.centers);
  board.under.append(fills.element);
  board.over.append(lights.edges, arrows.element, lines, ...lights.halos, ...centres);

  // The cursor moves by half cells, so that it can stand on a cell, an edge or a corner.
  const spots = range(2 * puzzle.h - 1).flatMap((y) =>
    range(2 * puzzle.w - 1).map((x) => ({ x: (x + 1) / 2, y: (y + 1) / 2 })),
  );

  /** @type {View["draw"]} */
  function draw({ state, finished: over }) {
    const finished = chart.finished(state);
    const marks = board.cells.map((cell) => {
      const mark = over ? NOWHERE : chart.markOf(state, cell);
      return mark === finished[cell] ? NOWHERE : mark;
    });
    fills.draw(
      board.cells.map((cell) => lookOf(finished[cell]) || (marks[cell] !== NOWHERE && "marked")),
      (fill, _, cell) =>
        update(fill, {
          "data-shade": finished[cell] === NOWHERE ? null : shades[finished[cell]],
          "data-marked": marks[cell] !== NOWHERE,
        }),
    );
    arrows.draw(marks.map(lookOf), (arrow, _, cell) =>
      update(arrow, { transform: pointing(board.middle(cell), puzzle.centers[marks[cell]]) }),
    );
    for (const [galaxy, [cell]] of chart.sky.cores.entries()) {
      update(centres[galaxy], { "data-finished": finished[cell] === galaxy });
    }
    const drawn = (/** @type {number} */ cell, /** @type {number} */ other) =>
      chart.hasLine(state, chart.edgeBetween(cell, other)) &&
      !(over && finished[cell] === finished[other]);
    update(lines, { d: board.borders(drawn) });
  }

  return {
    svg: board.svg,
    spots,
    cursorSize: 0.5,
    draw,
    gesture: (stroke, state) => strokeChanges(chart, stroke, state, host.options.autoLines),
    describe: (spot, state) => describe(chart, spots[spot], state),
    narrate: (changes, state) => narrate(chart, changes, state),
  };
}
