/**
 * Breadth-first search over the positions of a lot. A position is packed into one number, its
 * key, with a digit in base 5 for each car's offset and the red car's last.
 */

import { AT_EXIT, SIDE } from "./lot.js";

/** @import { Car, Lot, Move, Position } from "./lot.js" */

const BASE = 5;

/** @param {Position} position */
export function pack(position) {
  return position.reduceRight((key, offset) => key * BASE + offset, 0);
}

/**
 * @param {Car[]} cars
 * @param {number} key
 * @returns {Position}
 */
export function unpack(cars, key) {
  return cars.map((_, index) => Math.floor(key / BASE ** index) % BASE);
}

/** @param {number} key */
export function isGoal(key) {
  return key % BASE === AT_EXIT;
}

const taken = new Uint8Array(SIDE * SIDE);
const offsets = new Uint8Array(SIDE * SIDE);

/**
 * List the keys that are one slide away. This is the inner loop of every search.
 * @param {Car[]} cars
 * @param {number} key
 */
function neighbours(cars, key) {
  taken.fill(0);
  for (let index = 0, rest = key; index < cars.length; index++) {
    const { length, first, stride } = cars[index];
    const higher = Math.floor(rest / BASE);
    const offset = rest - higher * BASE;
    for (let along = offset; along < offset + length; along++) taken[first + along * stride] = 1;
    offsets[index] = offset;
    rest = higher;
  }
  const found = [];
  for (let index = 0, unit = 1; index < cars.length; index++, unit *= BASE) {
    const { length, first, stride } = cars[index];
    const [front, back] = [offsets[index], offsets[index] + length - 1];
    for (let along = front - 1; along >= 0 && !taken[first + along * stride]; along--) {
      found.push(key + (along - front) * unit);
    }
    for (let along = back + 1; along < SIDE && !taken[first + along * stride]; along++) {
      found.push(key + (along - back) * unit);
    }
  }
  return found;
}

/**
 * Spread out from some positions a move at a time, until there are no more or there are enough.
 * @param {Car[]} cars
 * @param {number[]} starts
 * @param {(ring: number[], depths: Map<number, number>) => boolean} [isEnough]
 * @returns {{depths: Map<number, number>, ring: number[], depth: number}}
 *   The moves to each position reached, and the ring of those that are farthest.
 */
export function spread(cars, starts, isEnough = () => false) {
  const depths = new Map(starts.map((key) => [key, 0]));
  let [ring, depth] = [starts, 0];
  while (!isEnough(ring, depths)) {
    const next = [];
    for (const key of ring) {
      for (const neighbour of neighbours(cars, key)) {
        if (depths.has(neighbour)) continue;
        depths.set(neighbour, depth + 1);
        next.push(neighbour);
      }
    }
    if (next.length === 0) break;
    [ring, depth] = [next, depth + 1];
  }
  return { depths, ring, depth };
}

/**
 * Find the fewest moves that free the red car, or null if none do. Among equal ways, it takes the
 * lowest key at each step back from the end, so that the order of the search does not matter.
 * @param {Lot} lot
 * @returns {Move[] | null}
 */
export function shortest({ cars, position }) {
  const { depths, ring, depth } = spread(cars, [pack(position)], (keys) => keys.some(isGoal));
  if (!ring.some(isGoal)) return null;
  let key = ring.filter(isGoal).reduce((lowest, each) => Math.min(lowest, each));
  const moves = [];
  for (let left = depth - 1; left >= 0; left--) {
    const before = Math.min(...neighbours(cars, key).filter((each) => depths.get(each) === left));
    moves.unshift(moveBetween(cars, before, key));
    key = before;
  }
  return moves;
}

/**
 * @param {Car[]} cars
 * @param {number} fromKey
 * @param {number} toKey
 * @returns {Move}
 */
function moveBetween(cars, fromKey, toKey) {
  const [from, to] = [unpack(cars, fromKey), unpack(cars, toKey)];
  const index = from.findIndex((offset, each) => offset !== to[each]);
  return [cars[index].letter, to[index] - from[index]];
}
