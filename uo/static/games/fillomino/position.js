/** The numbers known so far, gathered into patches. */

import { BROKEN, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";

/** @import { Grid } from "../../kit/engines/grid.js" */

/**
 * What a deduction finds: these cells hold this number. With no cells, it is a dead end.
 * @typedef {object} Finding
 * @property {string} rule
 * @property {number} about The cell, or a cell of the patch, that the rule looked at.
 * @property {number} number
 * @property {number[]} cells
 */

const NO_CELL = -1;
// Numbers below this have a bit in `barred`. Larger ones are rare, and are worked out when asked.
const MASKED = 30;

export class Position {
  /** @type {number[]} Each cell's number, or 0. */
  numbers;
  /** @type {number[]} For each numbered cell, the one that stands for its patch. */
  heads;
  /** @type {number[]} For each head, the size of its patch. */
  sizes;
  /** @type {number[]} Links the cells of each patch in a ring. */
  next;
  /** @type {number[]} For each empty cell, a bit for each number that would overfill a patch. */
  barred;
  /** @type {number} The largest number on the board. */
  largest;
  /** @type {(number[] | null)[]} For a head, cells that gave it room to do without any one. */
  leeway;
  /** @type {{search: number, visits: number[]}} Lets a search begin without clearing up. */
  scratch;

  /**
   * @param {Grid} grid
   * @param {Position} [original] The position to copy. Without one, every cell is empty.
   */
  constructor(grid, original) {
    const zeros = () => range(grid.size).fill(0);
    this.grid = grid;
    this.numbers = original?.numbers.slice() ?? zeros();
    this.heads = original?.heads.slice() ?? zeros();
    this.sizes = original?.sizes.slice() ?? zeros();
    this.next = original?.next.slice() ?? zeros();
    this.barred = original?.barred.slice() ?? zeros();
    this.largest = original?.largest ?? 0;
    this.leeway = original?.leeway.slice() ?? zeros().map(() => null);
    this.scratch = original?.scratch ?? { search: 0, visits: zeros() };
  }

  copy() {
    return new Position(this.grid, this);
  }

  isDecided() {
    return !this.numbers.includes(0);
  }

  /**
   * Write a number in an empty cell. Return false if that makes its patch too big.
   * @param {number} cell
   * @param {number} number
   */
  place(cell, number) {
    const { numbers, heads, sizes, next } = this;
    numbers[cell] = number;
    heads[cell] = cell;
    next[cell] = cell;
    sizes[cell] = 1;
    this.largest = Math.max(this.largest, number);
    for (const neighbour of this.grid.neighbours[cell]) {
      if (numbers[neighbour] === number && heads[neighbour] !== heads[cell]) {
        this.#join(heads[neighbour], heads[cell]);
      }
    }
    if (number < MASKED) this.#barBeside(cell, number);
    return sizes[heads[cell]] <= number;
  }

  /**
   * Bar a patch's number from the cells beside it where that would now be too many.
   * @param {number} start
   * @param {number} number
   */
  #barBeside(start, number) {
    let cell = start;
    do {
      const around = this.grid.neighbours[cell];
      for (let side = 0; side < around.length; side++) {
        const beside = around[side];
        if (this.fits(beside, number) && this.sizeWith(beside, number) > number) {
          this.barred[beside] |= 1 << number;
        }
      }
      cell = this.next[cell];
    } while (cell !== start);
  }

  /**
   * @param {number} head
   * @param {number} joining
   */
  #join(head, joining) {
    const { heads, sizes, next } = this;
    for (let cell = joining; heads[cell] !== head; cell = next[cell]) heads[cell] = head;
    sizes[head] += sizes[joining];
    const afterHead = next[head];
    next[head] = next[joining];
    next[joining] = afterHead;
  }

  /**
   * Write in every number of a list that has 0 for none. Return false if a patch is too big.
   * @param {number[]} givens
   */
  fill(givens) {
    for (let cell = 0; cell < givens.length; cell++) {
      const isNew = givens[cell] !== 0 && this.numbers[cell] === 0;
      if (isNew && !this.place(cell, givens[cell])) return false;
    }
    return true;
  }

  /**
   * Act on one finding. Return false if it cannot stand.
   * @param {Finding} finding
   */
  accept({ number, cells }) {
    for (const cell of cells) {
      const known = this.numbers[cell];
      if (known === 0 ? !this.place(cell, number) : known !== number) return false;
    }
    return cells.length > 0;
  }

  /**
   * Act on findings that were all made in the same position, so that their order cannot matter.
   * @param {Finding[]} findings
   */
  apply(findings) {
    if (findings.length === 0) return STALLED;
    return findings.every((finding) => this.accept(finding)) ? PROGRESS : BROKEN;
  }

  emptyCells() {
    return range(this.grid.size).filter((cell) => this.numbers[cell] === 0);
  }

  /** The heads of the patches that have yet to grow. */
  openPatches() {
    const { numbers, heads, sizes } = this;
    const open = [];
    for (let cell = 0; cell < numbers.length; cell++) {
      if (sizes[cell] < numbers[cell] && heads[cell] === cell) open.push(cell);
    }
    return open;
  }

  /**
   * The cells of the patch that a numbered cell is in.
   * @param {number} start
   */
  patchAt(start) {
    const patch = [start];
    for (let cell = this.next[start]; cell !== start; cell = this.next[cell]) patch.push(cell);
    return patch;
  }

  /**
   * The size of the patch that a number would make in an empty cell.
   * @param {number} cell
   * @param {number} number
   */
  sizeWith(cell, number) {
    const { numbers, heads, sizes } = this;
    const around = this.grid.neighbours[cell];
    let size = 1;
    for (let side = 0; side < around.length; side++) {
      if (numbers[around[side]] !== number) continue;
      const head = heads[around[side]];
      let isCounted = false;
      for (let earlier = 0; earlier < side; earlier++) {
        isCounted ||= numbers[around[earlier]] === number && heads[around[earlier]] === head;
      }
      if (!isCounted) size += sizes[head];
    }
    return size;
  }

  /**
   * Tell whether a cell is empty and can take a number without making a patch too big.
   * @param {number} cell
   * @param {number} number
   */
  fits(cell, number) {
    if (this.numbers[cell] !== 0) return false;
    if (number < MASKED) return (this.barred[cell] & (1 << number)) === 0;
    return this.sizeWith(cell, number) <= number;
  }

  /**
   * Tell whether a cell has a number already, or could take it.
   * @param {number} cell
   * @param {number} number
   */
  allows(cell, number) {
    return this.numbers[cell] === number || this.fits(cell, number);
  }

  /**
   * Tell whether a cell is empty and has numbers on every side.
   * @param {number} cell
   */
  isEnclosed(cell) {
    if (this.numbers[cell] !== 0) return false;
    const around = this.grid.neighbours[cell];
    for (let side = 0; side < around.length; side++) {
      if (this.numbers[around[side]] === 0) return false;
    }
    return true;
  }

  /**
   * The cells that a patch can grow into next.
   * @param {number} start
   * @param {number} [enough] Stop looking once this many are found.
   */
  exits(start, enough = this.grid.size) {
    const number = this.numbers[start];
    /** @type {number[]} */
    const exits = [];
    let cell = start;
    do {
      const around = this.grid.neighbours[cell];
      for (let side = 0; side < around.length; side++) {
        const exit = around[side];
        if (this.fits(exit, number) && !exits.includes(exit)) exits.push(exit);
      }
      cell = this.next[cell];
    } while (cell !== start && exits.length < enough);
    return exits;
  }

  /**
   * The cells that a patch of `number` could cover from `start`. The search stops once it has
   * enough, so fewer than `number` means that the patch has no room.
   * @param {number} start
   * @param {number} number
   * @param {number} [without] A cell to keep out of.
   */
  room(start, number, without = NO_CELL) {
    const { visits } = this.scratch;
    const search = ++this.scratch.search;
    const room = [start];
    visits[start] = search;
    for (let at = 0; at < room.length && room.length < number; at++) {
      const around = this.grid.neighbours[room[at]];
      for (let side = 0; side < around.length; side++) {
        const cell = around[side];
        if (visits[cell] === search || cell === without) continue;
        visits[cell] = search;
        if (this.allows(cell, number)) room.push(cell);
      }
    }
    return room;
  }

  /**
   * The numbers that fit an empty cell and have room there, smallest first.
   * @param {number} cell
   * @param {number} [enough] Stop looking once this many are found.
   */
  candidates(cell, enough = this.grid.size) {
    const numbers = [];
    for (let number = 1; numbers.length < enough; number++) {
      if (this.fits(cell, number) && this.room(cell, number).length >= number) numbers.push(number);
      // From here up every number would need a new patch, and each more room than the last.
      else if (number > this.largest) break;
    }
    return numbers;
  }
}
