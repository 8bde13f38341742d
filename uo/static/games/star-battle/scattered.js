/**
 * Counting over lines that need not be neighbours.
 *
 * If some units of one kind have room only in some of another, and both need as many stars, the
 * rest of the second holds none. Between rows and columns, solvers call this a fish. Such sets
 * are read off a matching of the stars that one kind needs to those that the other does.
 */

import { range } from "../../kit/engines/grid.js";

/** @import { Finding } from "./findings.js" */
/** @import { Position } from "./position.js" */

// In the order of `Units.through`.
const ROW = 0;
const COLUMN = 1;
const REGION = 2;
const PAIRINGS = [
  [ROW, REGION],
  [REGION, ROW],
  [COLUMN, REGION],
  [REGION, COLUMN],
  [ROW, COLUMN],
  [COLUMN, ROW],
];

/**
 * Give each star that one kind of unit needs to a unit of the other kind, by augmenting paths.
 * @param {number[]} needs
 * @param {Map<number, number[]>} meets The units of the other kind in which each has room.
 * @returns {{givers: number[][], stuck: number | null}} `stuck` is a unit with a star left over.
 */
function match(needs, meets) {
  /** @type {number[][]} */
  const givers = needs.map(() => []);
  /** @type {(unit: number, seen: Set<number>) => boolean} */
  const give = (unit, seen) =>
    (meets.get(unit) ?? []).some((taker) => {
      if (seen.has(taker)) return false;
      seen.add(taker);
      const held = givers[taker];
      const place =
        held.length < needs[taker] ? held.length : held.findIndex((rival) => give(rival, seen));
      if (place >= 0) held[place] = unit;
      return place >= 0;
    });
  const stuck = [...meets.keys()].find(
    (unit) => !range(needs[unit]).every(() => give(unit, new Set())),
  );
  return { givers, stuck: stuck ?? null };
}

/**
 * @param {Position} position
 * @param {number} kind
 * @param {number} otherKind
 * @returns {Finding[]}
 */
function confinements(position, kind, otherKind) {
  const { units, needs } = position;
  const ofKind = [...units.directions, range(needs.length).slice(units.firstRegion)][kind];
  const meets = new Map(
    ofKind
      .filter((unit) => needs[unit])
      .map((unit) => [
        unit,
        [...new Set(position.room(unit).map((cell) => units.through(cell)[otherKind]))],
      ]),
  );
  const { givers, stuck } = match(needs, meets);

  return (stuck === null ? [...meets.keys()] : [stuck]).flatMap((start) => {
    const confined = new Set([start]);
    /** @type {Set<number>} */
    const wider = new Set();
    for (const unit of confined) {
      for (const taker of meets.get(unit) ?? []) {
        wider.add(taker);
        for (const giver of givers[taker]) confined.add(giver);
      }
    }
    const dots = [...wider]
      .flatMap((unit) => position.room(unit))
      .filter((cell) => !confined.has(units.through(cell)[kind]));
    if (stuck === null && dots.length === 0) return [];
    const [one, other] = [confined, wider].map((some) => [...some].sort((a, b) => a - b));
    return {
      rule: kind === REGION || otherKind === REGION ? "scattered-lines" : "fish",
      units: one,
      wider: other,
      room: one.flatMap((unit) => position.room(unit)),
      least: one.reduce((sum, unit) => sum + needs[unit], 0),
      stars: [],
      dots,
      fails: stuck !== null,
    };
  });
}

/** @param {Position} position */
export function scattered(position) {
  return PAIRINGS.flatMap(([kind, otherKind]) => confinements(position, kind, otherKind));
}
