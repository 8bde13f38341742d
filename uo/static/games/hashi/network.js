/** Where bridges could go: the gaps between islands that see each other. */

import { range } from "../../kit/engines/grid.js";

/**
 * @typedef {{game: string, w: number, h: number, islands: number[][]}} Puzzle
 *   Each island is `[x, y, number]`, in reading order.
 * @typedef {number[][]} Answer `[island, later island, bridges]` for each bridged gap.
 * @typedef {number[]} Bridges How many bridges stand in each gap.
 */

/** The most bridges that a gap takes. */
export const DOUBLE = 2;

export class Network {
  /** @param {number[][]} places Each island's column and row, in reading order. */
  constructor(places) {
    this.islands = range(places.length);
    /** The two islands at the ends of each gap, sorted. */
    this.gaps = findGaps(places);
    /** The gaps that cross each gap. */
    this.crossing = findCrossings(places, this.gaps);
    /** @type {number[][]} Each island's gaps: up, left, right, down. */
    this.gapsAt = places.map(() => []);
    this.gaps.forEach((ends, gap) => {
      for (const island of ends) this.gapsAt[island].push(gap);
    });
  }

  /**
   * Find the island at the other end of a gap.
   * @param {number} gap
   * @param {number} island
   */
  across(gap, island) {
    const ends = this.gaps[gap];
    return island === ends[0] ? ends[1] : ends[0];
  }

  /**
   * Count the bridges at each island.
   * @param {Bridges} bridges
   */
  totals(bridges) {
    return this.gapsAt.map((gaps) => gaps.reduce((total, gap) => total + bridges[gap], 0));
  }

  /**
   * @param {number} gap
   * @param {Bridges} bridges
   */
  isBlocked(gap, bridges) {
    return this.crossing[gap].some((other) => bridges[other] > 0);
  }

  /**
   * Split the islands into the groups that these bridges join.
   * @param {Bridges} bridges
   */
  groups(bridges) {
    const seen = this.islands.map(() => false);
    const groups = [];
    for (const start of this.islands) {
      if (seen[start]) continue;
      seen[start] = true;
      const group = [start];
      for (const island of group) {
        for (const gap of this.gapsAt[island]) {
          const neighbour = this.across(gap, island);
          if (bridges[gap] > 0 && !seen[neighbour]) {
            seen[neighbour] = true;
            group.push(neighbour);
          }
        }
      }
      groups.push(group);
    }
    return groups;
  }
}

/** @param {number[][]} places */
function findGaps(places) {
  /** @type {[number, number][]} */
  const gaps = [];
  const lastInColumn = new Map();
  places.forEach(([x, y], island) => {
    if (lastInColumn.has(x)) gaps.push([lastInColumn.get(x), island]);
    if (island > 0 && places[island - 1][1] === y) gaps.push([island - 1, island]);
    lastInColumn.set(x, island);
  });
  return gaps.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/**
 * @param {number[][]} places
 * @param {[number, number][]} gaps
 */
function findCrossings(places, gaps) {
  /** @type {number[][]} */
  const crossing = gaps.map(() => []);
  const width = Math.max(...places.map(([x]) => x)) + 1;
  // A gap down a column starts on an earlier row than any that crosses it, so it comes first.
  const gapDownThrough = new Map();
  gaps.forEach(([first, second], gap) => {
    const [left, top] = places[first];
    const [right, bottom] = places[second];
    for (let y = top + 1; y < bottom; y++) gapDownThrough.set(y * width + left, gap);
    for (let x = left + 1; x < right; x++) {
      const other = gapDownThrough.get(top * width + x);
      if (other === undefined) continue;
      crossing[gap].push(other);
      crossing[other].push(gap);
    }
  });
  return crossing;
}

/** @type {WeakMap<Puzzle, Network>} */
const networks = new WeakMap();

/** @param {Puzzle} puzzle */
export function networkOf(puzzle) {
  const network = networks.get(puzzle) ?? new Network(puzzle.islands);
  networks.set(puzzle, network);
  return network;
}

/** @param {Puzzle} puzzle */
export function numbersOf(puzzle) {
  return puzzle.islands.map(([, , number]) => number);
}
