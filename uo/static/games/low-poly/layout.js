/** What follows from a puzzle's drawing alone: its panes, and the ways to cut each one up. */

import { range } from "../../kit/engines/grid.js";
import { bearing, crosses, doubledArea } from "./geometry.js";

/** @import { Dot } from "./geometry.js" */

/**
 * @typedef {object} Puzzle
 * @property {number} w
 * @property {number} h
 * @property {Dot[]} points
 * @property {number[][]} lines
 * @property {number[][]} guides
 * @property {string[]} [colours] One for each of `Layout.triangles`.
 * @property {[colour: string, ...outline: number[]][]} [details] Painted on at the end.
 * @property {string} [name]
 * @typedef {number[]} Cut Guides that together cut a pane into triangles.
 * @typedef {{corners: number[], linesNeeded: number, guides: number[], cuts: Cut[]}} Pane
 */

/**
 * List each dot's neighbours along solid lines, clockwise.
 * @param {Puzzle} puzzle
 */
function neighboursAround({ points, lines }) {
  const around = points.map(() => /** @type {number[]} */ ([]));
  for (const [a, b] of lines) {
    around[a].push(b);
    around[b].push(a);
  }
  return around.map((neighbours, dot) =>
    neighbours.sort((a, b) => bearing(points[dot], points[a]) - bearing(points[dot], points[b])),
  );
}

/**
 * Walk round each area that the lines bound: panes clockwise, the outside the other way.
 * @param {number[][]} around
 */
function* outlines(around) {
  const walked = around.map(() => new Set());
  for (const [start, neighbours] of around.entries()) {
    for (const first of neighbours) {
      const outline = [];
      let [here, ahead] = [start, first];
      while (!walked[here].has(ahead)) {
        walked[here].add(ahead);
        outline.push(here);
        [here, ahead] = [ahead, following(around[ahead], here, -1)];
      }
      if (outline.length > 0) yield outline;
    }
  }
}

/**
 * Step round a ring of dots.
 * @param {number[]} ring
 * @param {number} dot
 * @param {1 | -1} step
 */
function following(ring, dot, step) {
  return ring[(ring.indexOf(dot) + step + ring.length) % ring.length];
}

export class Layout {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.points = puzzle.points;
    this.guides = puzzle.guides;
    this.dots = range(this.points.length);
    this.around = neighboursAround(puzzle);
    /** @type {Pane[]} */
    this.panes = [...outlines(this.around)]
      .filter((outline) => doubledArea(outline.map((dot) => this.points[dot])) > 0)
      .map((corners) => ({ corners, linesNeeded: corners.length - 3, guides: [], cuts: [] }));
    this.panesAt = this.dots.map((dot) => this.panes.filter((pane) => pane.corners.includes(dot)));

    const guides = range(this.guides.length);
    this.guidesAt = this.dots.map((dot) => guides.filter((g) => this.guides[g].includes(dot)));
    this.paneOf = this.guides.map(([start, end]) => this.#paneEntered(start, end));
    for (const guide of guides) this.paneOf[guide].guides.push(guide);

    this.rivals = guides.map((guide) => this.#crossing(guide));
    for (const pane of this.panes) pane.cuts = this.#cuts(pane.guides, pane.linesNeeded);
  }

  /**
   * Find the pane that a line enters as it leaves `start`.
   * @param {number} start
   * @param {number} end
   */
  #paneEntered(start, end) {
    const origin = this.points[start];
    const heading = bearing(origin, this.points[end]);
    /** @param {Pane} pane */
    const turnFromSide = (pane) => {
      const side = bearing(origin, this.points[following(pane.corners, start, 1)]);
      return (heading - side + 2 * Math.PI) % (2 * Math.PI);
    };
    return this.panesAt[start].toSorted((a, b) => turnFromSide(a) - turnFromSide(b))[0];
  }

  /**
   * @param {number} guide
   * @returns {number[]}
   */
  #crossing(guide) {
    const ends = this.ends(guide);
    return this.paneOf[guide].guides.filter((other) => crosses(...ends, ...this.ends(other)));
  }

  /**
   * @param {number[]} guides
   * @param {number} needed
   * @returns {Cut[]}
   */
  #cuts(guides, needed) {
    if (needed === 0) return [[]];
    return guides.flatMap((guide, index) => {
      const clear = guides.slice(index + 1).filter((other) => !this.rivals[guide].includes(other));
      return this.#cuts(clear, needed - 1).map((rest) => [guide, ...rest]);
    });
  }

  /**
   * @param {number} guide
   * @returns {[Dot, Dot]}
   */
  ends(guide) {
    const [a, b] = this.guides[guide];
    return [this.points[a], this.points[b]];
  }

  /**
   * @param {number} guide
   * @param {number} dot
   */
  otherEnd(guide, dot) {
    const [a, b] = this.guides[guide];
    return a === dot ? b : a;
  }

  /** List every triangle that can be closed, rightly or wrongly, in rising order. */
  triangles() {
    const joined = this.dots.map((dot) =>
      [...this.around[dot], ...this.guidesAt[dot].map((guide) => this.otherEnd(guide, dot))]
        .filter((other) => other > dot)
        .sort((a, b) => a - b),
    );
    /** @param {number[]} corners */
    const inOnePane = (corners) =>
      this.panesAt[corners[0]].some((pane) => corners.every((dot) => pane.corners.includes(dot)));
    return this.dots
      .flatMap((a) => joined[a].flatMap((b) => joined[b].map((c) => [a, b, c])))
      .filter((corners) => joined[corners[0]].includes(corners[2]) && inOnePane(corners));
  }
}

/** @type {WeakMap<Puzzle, Layout>} */
const layouts = new WeakMap();

/** @param {Puzzle} puzzle */
export function layoutOf(puzzle) {
  const layout = layouts.get(puzzle) ?? new Layout(puzzle);
  layouts.set(puzzle, layout);
  return layout;
}
