/** The stones known so far. */

import { BROKEN, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { EMPTY, opposite } from "./layout.js";

/** @import { Layout } from "./layout.js" */

export class Position {
  /**
   * @param {Layout} layout
   * @param {number[]} stones
   */
  constructor(layout, stones) {
    this.layout = layout;
    this.stones = stones.slice();
  }

  copy() {
    return new Position(this.layout, this.stones);
  }

  isDecided() {
    return !this.stones.includes(EMPTY);
  }

  /** @param {number} colour */
  count(colour) {
    let count = 0;
    for (const stone of this.stones) if (stone === colour) count++;
    return count;
  }

  /**
   * @param {number} colour
   * @param {number[]} cells
   */
  place(colour, cells) {
    if (cells.some((cell) => this.stones[cell] === opposite(colour))) return BROKEN;
    if (cells.every((cell) => this.stones[cell] === colour)) return STALLED;
    for (const cell of cells) this.stones[cell] = colour;
    return PROGRESS;
  }

  /**
   * The cells that share a side with any of `cells`, apart from those themselves.
   * @param {number[]} cells
   */
  around(cells) {
    /** @type {number[]} */
    const around = [];
    for (const cell of cells) {
      for (const near of this.layout.grid.neighbours[cell]) {
        if (!cells.includes(near) && !around.includes(near)) around.push(near);
      }
    }
    return around;
  }

  /**
   * The areas that the other colour walls `colour` out of. Its own is taken to be the largest
   * that holds one of its stones, so any stone in these is cut off.
   * @param {number} colour
   */
  pockets(colour) {
    const wall = opposite(colour);
    const unseen = this.stones.slice();
    const areas = [];
    for (let cell = 0; cell < unseen.length; cell++) {
      if (unseen[cell] !== wall) areas.push(this.#wallUp(unseen, cell, wall));
    }
    if (areas.length < 2) return [];
    areas.sort((one, another) => another.length - one.length);
    const home = areas.find((area) => area.some((cell) => this.stones[cell] === colour));
    return home ? areas.filter((area) => area !== home) : [];
  }

  /**
   * Fill the open area round `start` with `wall`, and list its cells.
   * @param {number[]} stones
   * @param {number} start
   * @param {number} wall
   */
  #wallUp(stones, start, wall) {
    const { neighbours } = this.layout.grid;
    const area = [start];
    stones[start] = wall;
    for (let next = 0; next < area.length; next++) {
      const sides = neighbours[area[next]];
      for (let side = 0; side < sides.length; side++) {
        if (stones[sides[side]] === wall) continue;
        stones[sides[side]] = wall;
        area.push(sides[side]);
      }
    }
    return area;
  }
}
