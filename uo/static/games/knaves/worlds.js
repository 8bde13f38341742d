/** Every way to give the islanders their roles, so that answers can be counted at a stroke. */

import { range } from "../../kit/engines/grid.js";
import { KNAVE, KNIGHT, rolesOn, SPY, trueCounts } from "./statements.js";

/** @import { Statement } from "./statements.js" */

/** A set of worlds is a number, with a bit for each. */
export class Worlds {
  /** @type {bigint[][]} By islander, then by role. */
  #where;

  /**
   * @param {number} size
   * @param {boolean} hasSpy
   */
  constructor(size, hasSpy) {
    /** @type {number[][]} */
    let worlds = [[]];
    for (let islander = 0; islander < size; islander++) {
      worlds = worlds.flatMap((roles) =>
        rolesOn(hasSpy && !roles.includes(SPY)).map((role) => [...roles, role]),
      );
    }
    worlds = worlds.filter((roles) => roles.includes(SPY) === hasSpy);
    this.count = worlds.length;
    this.every = (1n << BigInt(worlds.length)) - 1n;
    this.#where = range(size).map(() => Array(SPY + 1).fill(0n));
    for (const [place, roles] of worlds.entries()) {
      const bit = 1n << BigInt(place);
      for (const [islander, role] of roles.entries()) this.#where[islander][role] |= bit;
    }
  }

  /**
   * Find the worlds in which this speaker could make this statement.
   * @param {number} speaker
   * @param {Statement} statement
   */
  allowing(speaker, statement) {
    let byCount = [this.every];
    for (const [islander, role] of statement.claims) {
      const holds = this.#where[islander][role];
      const fewer = [0n, ...byCount];
      byCount = [...byCount, 0n].map((same, count) => (same & ~holds) | (fewer[count] & holds));
    }
    const counts = trueCounts(statement);
    const isTrue = byCount
      .filter((_, count) => (counts >> count) & 1)
      .reduce((sum, worlds) => sum | worlds, 0n);
    const where = this.#where[speaker];
    return (where[KNIGHT] & isTrue) | (where[KNAVE] & ~isTrue) | where[SPY];
  }

  /**
   * Find the worlds that are in every set, but for the one at `without`.
   * @param {bigint[]} sets
   * @param {number} without
   */
  common(sets, without) {
    return sets.reduce(
      (shared, worlds, place) => (place === without ? shared : shared & worlds),
      this.every,
    );
  }
}

/** @param {bigint} worlds */
export function bitCount(worlds) {
  let count = 0;
  for (let rest = worlds; rest > 0n; rest &= rest - 1n) count++;
  return count;
}
