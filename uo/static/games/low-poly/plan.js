/** Where things lie on the board, whose unit is about the least distance between two dots. */

import { distance } from "../../kit/board/path.js";
import { range } from "../../kit/engines/grid.js";
import { layoutOf } from "./layout.js";

/** @import { Point } from "../../kit/game.js" */
/** @import { Puzzle } from "./layout.js" */

export const DOT_RADIUS = 0.39;

const FEWEST_UNITS = 6;
const ROW_HEIGHT = 1.3;
/** How far along a guide its spot may be. */
const SPOT_SHARES = range(11).map((step) => 0.25 + step / 20);

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} share
 */
export function between(a, b, share) {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 */
export function least(items, measure) {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

export class Plan {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.layout = layoutOf(puzzle);
    const places = puzzle.points.map(([x, y]) => ({ x, y }));
    const gaps = puzzle.lines.map(([a, b]) => distance(places[a], places[b]));
    this.scale = 1 / Math.min(...gaps, puzzle.w / FEWEST_UNITS);
    this.dots = places.map(({ x, y }) => ({ x: x * this.scale, y: y * this.scale }));
    this.guides = range(puzzle.guides.length);
    /** For each guide, the point on it that is least easily taken for anything else. */
    this.spots = this.guides.map((guide) => this.#clearestPoint(guide));
    this.rows = this.#rows();
  }

  /** @param {number} guide */
  ends(guide) {
    return this.layout.guides[guide].map((dot) => this.dots[dot]);
  }

  /**
   * @param {Point} point
   * @param {number} guide
   */
  distanceToGuide(point, guide) {
    const [a, b] = this.ends(guide);
    const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    return distance(point, between(a, b, Math.min(1, Math.max(0, along / distance(a, b) ** 2))));
  }

  /** @param {number} guide */
  #clearestPoint(guide) {
    const [a, b] = this.ends(guide);
    const { corners, guides } = this.layout.paneOf[guide];
    /** @param {Point} point */
    const room = (point) =>
      Math.min(
        ...corners.map((dot) => distance(point, this.dots[dot]) - DOT_RADIUS / 2),
        ...guides.filter((other) => other !== guide).map((g) => this.distanceToGuide(point, g)),
      );
    const points = SPOT_SHARES.map((share) => between(a, b, share));
    return least(points, (point) => -room(point));
  }

  /** Deal the guides into rows, so that the arrow keys can be sure to reach them all. */
  #rows() {
    /** @param {number} guide */
    const rowOf = (guide) => Math.floor(this.spots[guide].y / ROW_HEIGHT);
    const leftToRight = this.guides.toSorted((a, b) => this.spots[a].x - this.spots[b].x);
    return [...new Set(this.guides.map(rowOf))]
      .sort((a, b) => a - b)
      .map((row) => leftToRight.filter((guide) => rowOf(guide) === row));
  }

  /**
   * Where an arrow key leads: along the row, or to the nearest guide of the next.
   * @param {number} guide
   * @param {Point} direction
   */
  step(guide, direction) {
    const row = this.rows.findIndex((guides) => guides.includes(guide));
    if (direction.x) return this.rows[row][this.rows[row].indexOf(guide) + direction.x] ?? guide;
    const next = this.rows[row + direction.y] ?? [guide];
    return least(next, (other) => Math.abs(this.spots[other].x - this.spots[guide].x));
  }
}
