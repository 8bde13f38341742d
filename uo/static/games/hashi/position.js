/** What is known of an answer: the least and the most bridges that each gap can hold. */

import { PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { DOUBLE } from "./network.js";

/** @import { Network } from "./network.js" */

export class Position {
  /**
   * @param {Network} network
   * @param {number[]} numbers
   */
  constructor(network, numbers) {
    this.network = network;
    this.least = network.gaps.map(() => 0);
    this.most = network.gaps.map(() => DOUBLE);
    /** The sum of `least`. */
    this.built = 0;
    /** The bridges that each island still lacks. */
    this.needs = numbers.slice();
    /** The bridges that each island's gaps could still take. */
    this.room = network.gapsAt.map((gaps) => DOUBLE * gaps.length);
    /** Whether each island is worth counting again. */
    this.changed = numbers.map(() => true);
  }

  copy() {
    const twin = new Position(this.network, this.needs);
    twin.least = this.least.slice();
    twin.most = this.most.slice();
    twin.built = this.built;
    twin.room = this.room.slice();
    twin.changed = this.changed.slice();
    return twin;
  }

  isDecided() {
    return this.least.every((least, gap) => least === this.most[gap]);
  }

  /** @param {number} gap */
  roomIn(gap) {
    return this.most[gap] - this.least[gap];
  }

  openGaps() {
    return range(this.least.length).filter((gap) => this.roomIn(gap) > 0);
  }

  /** @param {number} island */
  openGapsAt(island) {
    return this.network.gapsAt[island].filter((gap) => this.roomIn(gap) > 0);
  }

  takeChanged() {
    const islands = this.network.islands.filter((island) => this.changed[island]);
    for (const island of islands) this.changed[island] = false;
    return islands;
  }

  /**
   * Build up to `count` bridges, which shuts every gap that they cross.
   * @param {number} gap
   * @param {number} count
   */
  atLeast(gap, count) {
    const added = count - this.least[gap];
    if (added <= 0) return STALLED;
    this.least[gap] = count;
    this.built += added;
    for (const island of this.network.gaps[gap]) {
      this.needs[island] -= added;
      this.room[island] -= added;
      this.changed[island] = true;
    }
    for (const other of this.network.crossing[gap]) this.atMost(other, 0);
    return PROGRESS;
  }

  /**
   * Rule out more than `count` bridges.
   * @param {number} gap
   * @param {number} count
   */
  atMost(gap, count) {
    const removed = this.most[gap] - count;
    if (removed <= 0) return STALLED;
    this.most[gap] = count;
    for (const island of this.network.gaps[gap]) {
      this.room[island] -= removed;
      this.changed[island] = true;
    }
    return PROGRESS;
  }
}
