/** What is known of a puzzle's answer: the cells whose galaxy is settled. */

import { LAST_SIDE, NOWHERE, SIDES, stepsOf } from "./sky.js";

/** @import { Sky } from "./sky.js" */

/**
 * @typedef {object} Fault Why a position cannot be finished.
 * @property {"stranded" | "cut-off" | "contested"} kind
 *   No galaxy can reach the cell, or its own galaxy cannot, or two galaxies need it.
 * @property {number} cell
 */

export const FREE = -1;

export class Position {
  /** @type {Fault | null} */
  fault = null;

  /** By cell, the last spread that came by. Counting spreads saves clearing this each time. */
  #visits;
  #spreads = 0;

  /**
   * A position in which nothing is settled yet, not even the cells under the centres.
   * @param {Sky} sky
   * @param {Int16Array} [steps] As `stepsOf` gives them, less any that the player's lines bar.
   */
  constructor(sky, steps = stepsOf(sky.grid)) {
    this.sky = sky;
    this.steps = steps;
    this.undecided = sky.grid.size;
    /** @type {number[]} By cell, its galaxy or FREE. */
    this.owners = Array(sky.grid.size).fill(FREE);
    /** @type {number[]} By galaxy, how many cells it has. */
    this.sizes = Array(sky.cores.length).fill(0);
    /** @type {number[][]} By galaxy, the free cells in its reach at the last survey. */
    this.reaches = [];
    /** @type {number[]} By cell, how many galaxies had it in reach at the last survey. */
    this.suitors = Array(sky.grid.size).fill(0);
    this.#visits = Array(sky.grid.size).fill(0);
  }

  /**
   * The position in which each galaxy has the cells under its centre.
   * @param {Sky} sky
   * @param {Int16Array} [steps]
   */
  static opening(sky, steps) {
    const position = new Position(sky, steps);
    for (const [galaxy, core] of sky.cores.entries()) position.claim(galaxy, core);
    return position;
  }

  copy() {
    const copy = new Position(this.sky, this.steps);
    copy.undecided = this.undecided;
    copy.owners = this.owners.slice();
    copy.sizes = this.sizes.slice();
    copy.reaches = this.reaches.slice();
    copy.suitors = this.suitors.slice();
    return copy;
  }

  isDecided() {
    return this.undecided === 0;
  }

  /**
   * Give cells, and their twins, to a galaxy.
   * @param {number} galaxy
   * @param {number[]} cells
   */
  claim(galaxy, cells) {
    for (const cell of cells) {
      this.#take(galaxy, cell);
      this.#take(galaxy, this.sky.pivots[galaxy] - cell);
    }
  }

  /**
   * @param {number} galaxy
   * @param {number} cell
   */
  #take(galaxy, cell) {
    if (this.owners[cell] === FREE) {
      this.owners[cell] = galaxy;
      this.sizes[galaxy]++;
      this.undecided--;
    } else if (this.owners[cell] !== galaxy) {
      this.fault = { kind: "contested", cell };
    }
  }

  /** Bring `reaches` and `suitors` up to date. Return false if the position has a fault. */
  survey() {
    const { owners, reaches, suitors } = this;
    for (let galaxy = 0; galaxy < this.sizes.length && !this.fault; galaxy++) {
      const before = reaches[galaxy];
      if (before && this.#areFree(before)) continue;
      const { reach, outlier } = this.spread(galaxy);
      if (before) for (const cell of before) suitors[cell]--;
      for (const cell of reach) suitors[cell]++;
      reaches[galaxy] = reach;
      if (outlier !== NOWHERE) this.fault = { kind: "cut-off", cell: outlier };
    }
    for (let cell = 0; cell < owners.length && !this.fault; cell++) {
      if (owners[cell] === FREE && suitors[cell] === 0) this.fault = { kind: "stranded", cell };
    }
    return !this.fault;
  }

  /** @param {number[]} cells */
  #areFree(cells) {
    for (const cell of cells) if (this.owners[cell] !== FREE) return false;
    return true;
  }

  /**
   * Spread from a galaxy's centre, a cell and its twin at a time, through its own and free cells.
   * Give the free cells reached, and a cell of its own that was not (or NOWHERE).
   * @param {number} galaxy
   * @param {number[]} [avoided] Free cells to stay out of, along with their twins.
   */
  spread(galaxy, avoided = []) {
    const { owners, steps } = this;
    const visits = this.#visits;
    const visit = ++this.#spreads;
    const pivot = this.sky.pivots[galaxy];
    const start = this.sky.cores[galaxy][0];
    for (const cell of avoided) visits[cell] = visits[pivot - cell] = visit;
    visits[start] = visits[pivot - start] = visit;

    let missing = this.sizes[galaxy] - (start === pivot - start ? 1 : 2);
    const reach = [];
    const queue = [start];
    for (const from of queue) {
      for (let side = 0; side < SIDES; side++) {
        const cell = steps[from * SIDES + side];
        if (cell === NOWHERE || visits[cell] === visit) continue;
        const twin = steps[(pivot - from) * SIDES + LAST_SIDE - side];
        if (twin === NOWHERE) continue;
        if (owners[cell] === galaxy) missing -= 2;
        else if (owners[cell] === FREE && owners[twin] === FREE) reach.push(cell, twin);
        else continue;
        visits[cell] = visits[twin] = visit;
        queue.push(cell);
      }
    }
    const outlier = missing
      ? owners.findIndex((owner, cell) => owner === galaxy && visits[cell] !== visit)
      : NOWHERE;
    return { reach, outlier };
  }

  /**
   * The galaxies that had a cell in reach at the last survey.
   * @param {number} cell
   */
  suitorsOf(cell) {
    return this.reaches.flatMap((reach, galaxy) => (reach.includes(cell) ? [galaxy] : []));
  }

  /**
   * Count the steps from a cell that lead into cells of this owner.
   * @param {number} cell
   * @param {number} owner A galaxy, or FREE.
   */
  stepsInto(cell, owner) {
    let count = 0;
    for (let side = 0; side < SIDES; side++) {
      const neighbour = this.steps[cell * SIDES + side];
      if (neighbour !== NOWHERE && this.owners[neighbour] === owner) count++;
    }
    return count;
  }
}
