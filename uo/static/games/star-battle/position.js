/** What is known so far about where the stars go. */

import { cellsByRegion, gridOf, range } from "../../kit/engines/grid.js";
import { BLANK, DOT, STAR } from "./state.js";

/** @import { Puzzle } from "./rules.js" */

/** A puzzle's units, which are numbered in one run: its rows, its columns, then its regions. */
export class Units {
  /** @param {Pick<Puzzle, "w" | "h" | "stars" | "regions">} puzzle */
  constructor({ w, h, stars, regions }) {
    this.grid = gridOf(w, h);
    this.quota = stars;
    this.firstColumn = h;
    this.firstRegion = h + w;
    this.cells = this.grid.rows.concat(this.grid.columns, cellsByRegion(regions));
    this.regionOf = regions.slice();
    for (let unit = this.firstRegion; unit < this.cells.length; unit++) {
      for (const cell of this.cells[unit]) this.regionOf[cell] = unit;
    }
  }

  /** The rows, and the columns. */
  get directions() {
    const lines = range(this.firstRegion);
    return [lines.slice(0, this.firstColumn), lines.slice(this.firstColumn)];
  }

  /**
   * A cell's row, column and region.
   * @param {number} cell
   */
  through(cell) {
    return [this.grid.y(cell), this.firstColumn + this.grid.x(cell), this.regionOf[cell]];
  }
}

export class Position {
  /**
   * @param {Units} units
   * @param {{marks: number[], needs: number[], changed: boolean[], openCount: number}} [known]
   *   A position to copy. Without one, every cell is open.
   */
  constructor(units, known) {
    this.units = units;
    /** @type {number[]} The values of a board's state. A blank cell is called open. */
    this.marks = known?.marks.slice() ?? Array(units.grid.size).fill(BLANK);
    /** @type {number[]} The stars that each unit still lacks. */
    this.needs = known?.needs.slice() ?? units.cells.map(() => units.quota);
    /** @type {boolean[]} The units that have lost room since their stars were last fitted. */
    this.changed = known?.changed.slice() ?? units.cells.map(() => true);
    /** @type {number} */
    this.openCount = known?.openCount ?? units.grid.size;
  }

  copy() {
    return new Position(this.units, this);
  }

  isDecided() {
    return this.openCount === 0;
  }

  /** @param {number[]} cells */
  openAmong(cells) {
    return cells.filter((cell) => this.marks[cell] === BLANK);
  }

  /**
   * A unit's open cells.
   * @param {number} unit
   */
  room(unit) {
    return this.openAmong(this.units.cells[unit]);
  }

  /** @param {number[]} cells Those that are not open are left as they are. */
  ruleOut(cells) {
    for (let index = 0; index < cells.length; index++) {
      if (this.marks[cells[index]] === BLANK) this.#mark(cells[index], DOT);
    }
  }

  /**
   * Place stars, ruling out the cells that they touch and the rest of each unit that they fill.
   * Return false if they cannot all stand.
   * @param {number[]} cells
   */
  placeStars(cells) {
    for (const cell of cells) {
      if (this.marks[cell] === DOT) return false;
      if (this.marks[cell] === STAR) continue;
      this.#mark(cell, STAR);
      this.ruleOut(this.units.grid.touching[cell]);
      for (const unit of this.units.through(cell)) {
        if (--this.needs[unit] === 0) this.ruleOut(this.units.cells[unit]);
      }
    }
    return true;
  }

  /**
   * @param {number} cell
   * @param {number} value
   */
  #mark(cell, value) {
    this.marks[cell] = value;
    this.openCount--;
    const { grid, firstColumn, regionOf } = this.units;
    this.changed[grid.y(cell)] = true;
    this.changed[firstColumn + grid.x(cell)] = true;
    this.changed[regionOf[cell]] = true;
  }
}
