/** From strokes to moves: lines along the grid, and marks dragged out of a centre. */

import { NOWHERE } from "./sky.js";
import { LINE } from "./state.js";

/** @import { Change, Point, State, Stroke } from "../../kit/game.js" */
/** @import { Chart } from "./state.js" */

// Distances, in cells.
const CENTRE_GRIP = 0.3;
const EDGE_GRIP = 0.4;
const EDGE_MIDDLE = 0.2;
/** A drag marks a cell only this far inside it, so that clipping a corner does not. */
const CELL_INSET = 0.1;

/** @type {(coordinate: number) => number} */
const offGrid = (coordinate) => Math.abs(coordinate - Math.round(coordinate));

/**
 * The cell under a point, or NOWHERE.
 * @param {Chart} chart
 * @param {Point} point
 */
export function cellAt({ grid }, point) {
  return grid.cellAt(point) ?? NOWHERE;
}

/**
 * The edge nearest to a point, or NOWHERE at the rim, at a corner and in the middle of a cell.
 * @param {Chart} chart
 * @param {Point} point
 */
export function edgeAt(chart, { x, y }) {
  const [across, down] = [offGrid(x), offGrid(y)];
  if (across === down || Math.min(across, down) > EDGE_GRIP) return NOWHERE;
  const [before, after] = [-0.5, 0.5].map((half) =>
    cellAt(chart, across < down ? { x: Math.round(x) + half, y } : { x, y: Math.round(y) + half }),
  );
  return chart.edgeBetween(before, after);
}

/**
 * The galaxy whose centre is under a point, or NOWHERE.
 * @param {Chart} chart
 * @param {Point} point
 */
export function centreAt({ sky }, { x, y }) {
  return sky.centres.findIndex((at) => Math.hypot(at[0] / 2 - x, at[1] / 2 - y) <= CENTRE_GRIP);
}

/**
 * The edges that a drag runs along. Each counts as its middle is passed, so a wobble near a corner
 * draws no side branch, and crossing a line draws nothing.
 * @param {Chart} chart
 * @param {Point[]} path
 */
function edgesAlong(chart, path) {
  const edges = path.slice(1).flatMap((to, index) => {
    const from = path[index];
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    return [from, to].flatMap((point) => {
      const upright = offGrid(point.x) < offGrid(point.y);
      const atMiddle = 0.5 - offGrid(upright ? point.y : point.x) <= EDGE_MIDDLE;
      const runsAlong = upright ? down > across : across > down;
      return atMiddle && runsAlong ? [edgeAt(chart, point)] : [];
    });
  });
  return [...new Set(edges)].filter((edge) => edge !== NOWHERE);
}

/**
 * Draw lines, or rub them out if the first edge already has one.
 * @param {Chart} chart
 * @param {State} state
 * @param {number[]} edges
 * @returns {Change[]}
 */
function toggleLines(chart, state, edges) {
  const open = edges.filter((edge) => edge !== NOWHERE && !chart.cutsCentre(edge));
  return open.map((edge) => [edge, state[open[0]] === LINE ? 0 : LINE]);
}

/**
 * Mark cells and their twins for a galaxy, or rub marks out for NOWHERE. Gives the new state.
 * @param {Chart} chart
 * @param {State} before
 * @param {number[]} cells
 * @param {number} galaxy
 */
function withMarks(chart, before, cells, galaxy) {
  const state = [...before];
  /** @type {(cell: number, holder: number) => void} */
  const set = (cell, holder) => {
    const [index, value] = chart.marking(cell, holder);
    state[index] = value;
  };
  for (const cell of cells) {
    const pair = galaxy === NOWHERE ? [cell] : [cell, chart.sky.twin(galaxy, cell)];
    if (pair.some((at) => at === NOWHERE || chart.under[at] !== NOWHERE)) continue;
    for (const at of pair) {
      const former = chart.markOf(state, at);
      const formerTwin = former === NOWHERE ? NOWHERE : chart.sky.twin(former, at);
      if (formerTwin !== NOWHERE && former !== galaxy) set(formerTwin, NOWHERE);
      set(at, galaxy);
    }
  }
  return state;
}

/**
 * Where marks have changed, part the cells of different galaxies, and take away the lines that
 * only the old marks called for.
 * @param {Chart} chart
 * @param {State} before
 * @param {State} state
 */
function lineMarks(chart, before, state) {
  for (const [edge, cells] of chart.edges.entries()) {
    const [was, now] = [before, state].map((at) => cells.map((cell) => chart.holderOf(at, cell)));
    if (was[0] === now[0] && was[1] === now[1]) continue;
    if (!now.includes(NOWHERE)) state[edge] = now[0] === now[1] ? 0 : LINE;
    else if (!was.includes(NOWHERE)) state[edge] = 0;
  }
}

/**
 * Decide whether a stroke is about marks, and if so which galaxy it spreads: NOWHERE rubs out.
 * @param {Chart} chart
 * @param {Stroke} stroke
 * @param {State} state
 */
function galaxyInHand(chart, { path, alternate }, state) {
  const [start] = path;
  const centre = centreAt(chart, start);
  if (centre !== NOWHERE) return centre;
  const cell = cellAt(chart, start);
  const inMiddle = Math.min(offGrid(start.x), offGrid(start.y)) > CENTRE_GRIP;
  const holder = cell === NOWHERE ? NOWHERE : chart.holderOf(state, cell);
  if (!alternate && !(inMiddle && holder !== NOWHERE)) return null;
  return path.every((point) => cellAt(chart, point) === cell) ? NOWHERE : holder;
}

/**
 * The move that a stroke stands for.
 * @param {Chart} chart
 * @param {Stroke} stroke
 * @param {State} state
 * @param {boolean} autoLines Whether lines follow marks.
 * @returns {Change[]}
 */
export function strokeChanges(chart, stroke, state, autoLines) {
  const { path } = stroke;
  const galaxy = galaxyInHand(chart, stroke, state);
  if (galaxy === null) {
    const edges = edgesAlong(chart, path);
    const last = path[path.length - 1];
    const stayed = Math.hypot(last.x - path[0].x, last.y - path[0].y) < EDGE_GRIP;
    return toggleLines(chart, state, edges.length || !stayed ? edges : [edgeAt(chart, path[0])]);
  }
  const inside = path.filter(({ x, y }) => Math.min(offGrid(x), offGrid(y)) >= CELL_INSET);
  const cells = new Set(inside.map((point) => cellAt(chart, point)));
  cells.delete(NOWHERE);
  const marked = withMarks(chart, state, [...cells], galaxy);
  if (autoLines) lineMarks(chart, state, marked);
  return marked.flatMap((value, index) => (value === state[index] ? [] : [[index, value]]));
}
