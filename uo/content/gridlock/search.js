/**
 * The search for Gridlock's lots, which `uo gridlock build` runs under Node, where it is several
 * times quicker than in Python. Given a band as JSON and a seed, it prints a lot a line.
 *
 * A cluster is all the positions that slides lead to from one another. A climb keeps a pool of
 * lots, each its cluster's farthest position from the exit. It changes a few cars of the most
 * promising one, and adds the result to the pool if that is hard enough.
 */

import {
  cellsOf,
  EMPTY,
  EXIT_ROW,
  LETTERS,
  NOBODY,
  owners,
  RED,
  SIDE,
} from "../../static/games/gridlock/lot.js";
import { isGoal, pack, spread, unpack } from "../../static/games/gridlock/solver.js";
import { Stream } from "../../static/kit/stream.js";

/** @import { Car, Lot } from "../../static/games/gridlock/lot.js" */
/** @typedef {Lot & {par: number}} Rated */
/** @typedef {Rated & {tries: number}} Parent */
/**
 * The twin of `Band` in building.py.
 * @typedef {{fewest: number, most: number, lots: number, cars: number, family: number}} Band
 */

/** A hint may have to search a whole cluster, so this is what keeps hints quick. */
const LARGEST_CLUSTER = 3000;
const TRUCK_CHANCE = 0.25;
const PARKING_TRIES = 40;
const FOUNDERS = 10;
/** A lot this many moves short of its band is still worth climbing from. */
const SLACK = 3;
/** Par adds to a lot's promise up to this far into its band, so that no one peak takes over. */
const HEADROOM = 7;
const TRIES_A_MOVE = 10;

/** @type {Car} */
const RED_CAR = { letter: "", length: 2, first: EXIT_ROW * SIDE, stride: 1 };

/**
 * Park one more car at random, if room is found for it.
 * @param {Lot} lot
 * @param {Stream} stream
 * @returns {Lot}
 */
function withAnother(lot, stream) {
  const owner = owners(lot);
  for (let tries = 0; tries < PARKING_TRIES; tries++) {
    const [length, lane] = [stream.chance(TRUCK_CHANCE) ? 3 : 2, stream.int(SIDE)];
    const [first, stride] = stream.chance(0.5) ? [lane * SIDE, 1] : [lane, SIDE];
    const [car, offset] = [{ letter: "", length, first, stride }, stream.int(SIDE - length + 1)];
    const isFree = cellsOf(car, offset).every((cell) => owner[cell] === NOBODY);
    if (isFree && first !== RED_CAR.first) {
      return { cars: [...lot.cars, car], position: [...lot.position, offset] };
    }
  }
  return lot;
}

/**
 * @param {Lot} lot
 * @param {number} index
 * @returns {Lot}
 */
function without({ cars, position }, index) {
  return { cars: cars.toSpliced(index, 1), position: position.toSpliced(index, 1) };
}

/**
 * Take up to two cars away, and park one or two.
 * @param {Lot} lot
 * @param {Stream} stream
 */
function changed(lot, stream) {
  let next = lot;
  for (let count = stream.int(3); count > 0 && next.cars.length > 1; count--) {
    next = without(next, 1 + stream.int(next.cars.length - 1));
  }
  for (let count = 1 + stream.int(2); count > 0; count--) next = withAnother(next, stream);
  return next;
}

/**
 * The position of a lot's cluster that is farthest from the exit. Null if the cluster has no way
 * out, or is too large.
 * @param {Lot} lot
 * @returns {Rated | null}
 */
function hardest({ cars, position }) {
  const { depths } = spread(cars, [pack(position)], (_, seen) => seen.size > LARGEST_CLUSTER);
  if (depths.size > LARGEST_CLUSTER) return null;
  const goals = [...depths.keys()].filter(isGoal);
  if (goals.length === 0) return null;
  const { ring, depth } = spread(cars, goals);
  return { cars, position: unpack(cars, ring[0]), par: depth };
}

/**
 * Take away each car that par does not depend on. Null if that makes the cluster too large.
 * @param {Rated} lot
 * @returns {Rated | null}
 */
function trimmed(lot) {
  for (let index = lot.cars.length - 1; index > RED; index--) {
    const fewer = without(lot, index);
    const { depth } = spread(fewer.cars, [pack(fewer.position)], (ring) => ring.some(isGoal));
    if (depth === lot.par) {
      const next = hardest(fewer);
      return next && trimmed(next);
    }
  }
  return lot;
}

/**
 * What each lane holds. Lots that share this play much alike, so only one of them is kept.
 * @param {Lot} lot
 */
function lanesOf({ cars }) {
  return cars
    .map(({ first, stride, length }) => `${first}/${stride}/${length}`)
    .sort()
    .join();
}

/**
 * Write a lot, lettering its cars in reading order after the red one.
 * @param {Lot} lot
 */
function written(lot) {
  const owner = owners(lot);
  const order = [...new Set([RED, ...owner])].filter((index) => index !== NOBODY);
  return owner.map((index) => (index === NOBODY ? EMPTY : LETTERS[order.indexOf(index)])).join("");
}

/**
 * Park cars at random until there is a way out.
 * @param {number} cars
 * @param {Stream} stream
 * @returns {Parent}
 */
function founder(cars, stream) {
  let lot = { cars: [RED_CAR], position: [0] };
  for (let count = 1; count < cars; count++) lot = withAnother(lot, stream);
  const rated = hardest(lot);
  return rated ? { ...rated, tries: 0 } : founder(cars, stream);
}

/**
 * Tell cheaply that a change has opened a short way out, as most do, or left none.
 * @param {Lot} lot
 * @param {number} moves
 */
function isSpoilt({ cars, position }, moves) {
  const { ring, depth } = spread(
    cars,
    [pack(position)],
    (keys, seen) => keys.some(isGoal) || seen.size > LARGEST_CLUSTER,
  );
  return depth < moves || !ring.some(isGoal);
}

/**
 * Climb from random lots, and yield each new one on the way that is in the band.
 * @param {Band} band
 * @param {Stream} stream
 * @param {Set<string>} met The lanes of the lots that have been kept already.
 */
function* climb({ fewest, most, cars }, stream, met) {
  const pool = Array.from({ length: FOUNDERS }, () => founder(cars, stream));
  /** @param {Parent} lot */
  const promise = ({ par, tries }) => Math.min(par, fewest + HEADROOM) * TRIES_A_MOVE - tries;
  while (true) {
    const parent = pool.reduce((best, each) => (promise(each) > promise(best) ? each : best));
    parent.tries++;
    const child = changed(parent, stream);
    const isNearBand = parent.par >= fewest - SLACK;
    if (met.has(lanesOf(child)) || (isNearBand && isSpoilt(child, fewest / 2))) continue;
    const rated = hardest(child);
    if (!rated || rated.par < Math.min(parent.par, fewest - SLACK)) continue;
    const lot = rated.par < fewest ? rated : trimmed(rated);
    const isNew = lot && lot.par <= most && !met.has(lanesOf(lot));
    met.add(lanesOf(child));
    if (!isNew) continue;
    met.add(lanesOf(lot));
    pool.push({ ...lot, tries: 0 });
    if (lot.par >= fewest) yield written(lot);
  }
}

/**
 * @param {Band} band
 * @param {string} seed
 */
function printLots(band, seed) {
  const [stream, met] = [new Stream(seed), new Set()];
  for (let found = 0; found < band.lots; ) {
    for (const lot of climb(band, stream, met)) {
      console.log(lot);
      if (++found === band.lots || found % band.family === 0) break;
    }
  }
}

const { process } = /** @type {any} */ (globalThis);
const [band, seed] = process.argv.slice(2);
printLots(JSON.parse(band), seed);
