/** Which gap a tap, a drag or an arrow means, and what becomes of it. */

import { distance } from "../../kit/board/path.js";
import { DOUBLE, networkOf } from "./network.js";
import { bridgesOf, NO_BRIDGE } from "./state.js";

/** @import { Change, Point, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./network.js" */

/** In cells. A finger is blunt, so each reaches a little beyond what is drawn. */
const ISLAND_REACH = 0.55;
const GAP_REACH = 0.6;
const SHORTEST_DRAG = 0.45;

/**
 * @param {Puzzle} puzzle
 * @param {number} island
 * @returns {Point}
 */
export function middleOf(puzzle, island) {
  const [x, y] = puzzle.islands[island];
  return { x: x + 0.5, y: y + 0.5 };
}

/**
 * @param {Puzzle} puzzle
 * @param {Point} point
 */
export function islandAt(puzzle, point) {
  const isUnder = (/** @type {number} */ island) =>
    distance(middleOf(puzzle, island), point) <= ISLAND_REACH;
  return networkOf(puzzle).islands.find(isUnder);
}

/**
 * Find the gap that leaves an island in a direction, which need not be exact.
 * @param {Puzzle} puzzle
 * @param {number} island
 * @param {Point} direction
 */
export function gapTowards(puzzle, island, direction) {
  const network = networkOf(puzzle);
  const axis = Math.abs(direction.x) > Math.abs(direction.y) ? "x" : "y";
  const start = middleOf(puzzle, island)[axis];
  return network.gapsAt[island].find(
    (gap) => (middleOf(puzzle, network.across(gap, island))[axis] - start) * direction[axis] > 0,
  );
}

/**
 * Find the gap under a tap. Where two cross, it is the one that no bridge blocks.
 * @param {Puzzle} puzzle
 * @param {Point} point
 * @param {State} state
 */
function gapAt(puzzle, point, state) {
  const network = networkOf(puzzle);
  const bridges = bridgesOf(state);
  const near = network.gaps
    .map((ends, gap) => ({ gap, away: distanceFromSpan(puzzle, ends, point) }))
    .filter(({ gap, away }) => away <= GAP_REACH && !network.isBlocked(gap, bridges));
  return near.sort((a, b) => a.away - b.away).at(0)?.gap;
}

/**
 * @param {Puzzle} puzzle
 * @param {number[]} ends
 * @param {Point} point
 */
function distanceFromSpan(puzzle, ends, point) {
  const [from, to] = ends.map((island) => middleOf(puzzle, island));
  const x = Math.min(Math.max(point.x, from.x), to.x);
  const y = Math.min(Math.max(point.y, from.y), to.y);
  return distance({ x, y }, point);
}

/**
 * Tell whether a press has stayed near enough to where it began to be a tap.
 * @param {Point[]} path
 */
export function isTap(path) {
  return distance(path[0], path[path.length - 1]) < SHORTEST_DRAG;
}

/**
 * Find the gap that a press means: dragged into from an island, or tapped.
 * @param {Puzzle} puzzle
 * @param {Point[]} path
 * @param {State} state
 */
export function gapOfStroke(puzzle, path, state) {
  const [start, end] = [path[0], path[path.length - 1]];
  const island = islandAt(puzzle, start);
  if (island === undefined) return gapAt(puzzle, start, state);
  if (isTap(path)) return undefined;
  return gapTowards(puzzle, island, { x: end.x - start.x, y: end.y - start.y });
}

/**
 * The next value for a gap: one bridge, two, none, or the mark on and off.
 * @param {number} gap
 * @param {boolean} marking
 * @param {State} state
 * @returns {Change}
 */
export function cycled(gap, marking, state) {
  if (marking) return [gap, state[gap] === NO_BRIDGE ? 0 : NO_BRIDGE];
  return [gap, (bridgesOf(state)[gap] + 1) % (DOUBLE + 1)];
}
