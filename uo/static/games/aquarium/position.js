/** What is known so far: the lowest and the highest level that each tank can have. */

import { BROKEN, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";

/** @import { Layout } from "./layout.js" */
/** @import { Clue } from "./rules.js" */

/**
 * A tank, and the lowest and highest level that a deduction leaves it.
 * @typedef {{tank: number, low: number, high: number}} Finding
 */

/**
 * @typedef {object} Known
 * @property {number[]} low
 * @property {number[]} high
 * @property {number[]} water For each line, how many more of its cells may be water.
 * @property {number[]} air For each line, how many more of its cells may be air.
 * @property {Iterable<number>} changed The lines that the direct rules have yet to look at again.
 */

export class Position {
  /**
   * @param {Layout} layout
   * @param {Known} known
   */
  constructor(layout, { low, high, water, air, changed }) {
    this.layout = layout;
    this.low = low.slice();
    this.high = high.slice();
    this.water = water.slice();
    this.air = air.slice();
    this.changed = new Set(changed);
  }

  /**
   * A line with no clue may be all water or all air.
   * @param {Layout} layout
   * @param {Clue[]} clues
   */
  static blank(layout, clues) {
    return new Position(layout, {
      low: layout.slices.map(() => 0),
      high: layout.slices.map((slices) => slices.length),
      water: layout.lines.map((cells, line) => clues[line] ?? cells.length),
      air: layout.lines.map((cells, line) => cells.length - (clues[line] ?? 0)),
      changed: range(clues.length),
    });
  }

  copy() {
    return new Position(this.layout, this);
  }

  isDecided() {
    return this.openTanks().length === 0;
  }

  openTanks() {
    return range(this.low.length).filter((tank) => this.low[tank] < this.high[tank]);
  }

  /**
   * The shares of a line that still have undecided cells.
   * @param {number} line
   */
  openShares(line) {
    const { layout, low, high } = this;
    return layout.lineShares[line].filter(({ tank, wet }) => wet[low[tank]] < wet[high[tank]]);
  }

  /**
   * A line with no clue has more water and air to give than it has undecided cells.
   * @param {number} line
   */
  hasClue(line) {
    const { layout, low, high } = this;
    let open = 0;
    for (const { tank, wet } of layout.lineShares[line]) open += wet[high[tank]] - wet[low[tank]];
    return open === this.water[line] + this.air[line];
  }

  /** Count the cells that are not yet known to be water or air. */
  openCells() {
    let count = 0;
    this.layout.slices.forEach((slices, tank) => {
      for (let level = this.low[tank]; level < this.high[tank]; level++)
        count += slices[level].length;
    });
    return count;
  }

  /**
   * The undecided cells that a finding would make water, and those that it would make air.
   * @param {Finding} finding
   */
  decidedBy({ tank, low, high }) {
    const slices = this.layout.slices[tank];
    return {
      water: slices.slice(this.low[tank], low).flat(),
      air: slices.slice(high, this.high[tank]).flat(),
    };
  }

  /**
   * Return false if that leaves the tank no level, or a line too much water or air.
   * @param {Finding} finding
   */
  narrow(finding) {
    const { tank } = finding;
    const wasLow = this.low[tank];
    const wasHigh = this.high[tank];
    const low = Math.max(finding.low, wasLow);
    const high = Math.min(finding.high, wasHigh);
    if (low > high) return false;
    this.low[tank] = low;
    this.high[tank] = high;
    for (const { line, wet } of this.layout.tankShares[tank]) {
      const wetted = wet[low] - wet[wasLow];
      const dried = wet[wasHigh] - wet[high];
      if (wetted === 0 && dried === 0) continue;
      this.water[line] -= wetted;
      this.air[line] -= dried;
      this.changed.add(line);
      if (this.water[line] < 0 || this.air[line] < 0) return false;
    }
    return true;
  }

  /**
   * Act on findings that were all made in the same position, so that their order cannot matter.
   * @param {Finding[]} findings
   */
  apply(findings) {
    if (findings.length === 0) return STALLED;
    return findings.every((finding) => this.narrow(finding)) ? PROGRESS : BROKEN;
  }
}
