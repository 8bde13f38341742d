/** What is known so far about each guide, and what that leaves each dot and pane. */

import { DRAWN, OPEN } from "./state.js";

/** @import { Cut, Layout, Pane } from "./layout.js" */

export class Position {
  /** @type {Map<Pane, Cut[]>} */
  #cuts = new Map();

  /**
   * @param {Layout} layout
   * @param {number[]} [state] What the player has entered.
   */
  constructor(layout, state = []) {
    this.layout = layout;
    /** @type {number[]} */
    this.state = layout.guides.map(() => OPEN);
    /** How many more lines each dot takes. Null if it has no number. */
    this.needs = layout.points.map(([, , number]) => number);
    /** A growing record of the dots at which something has changed. */
    this.changed = [...layout.dots];
    for (const [guide, value] of state.entries()) {
      if (value !== OPEN) this.decide(guide, value);
    }
  }

  isDecided() {
    return !this.state.includes(OPEN);
  }

  /** @param {number[]} guides */
  openAmong(guides) {
    return guides.filter((guide) => this.state[guide] === OPEN);
  }

  /**
   * The ways left to finish a pane, less the lines already drawn.
   * @param {Pane} pane
   */
  cuts(pane) {
    return this.#cuts.get(pane) ?? pane.cuts;
  }

  /**
   * The panes round some dots that still take a line.
   * @param {number[]} dots
   */
  openPanes(dots) {
    const panes = new Set(dots.flatMap((dot) => this.layout.panesAt[dot]));
    return [...panes].filter((pane) => this.cuts(pane).some((cut) => cut.length > 0));
  }

  /**
   * @param {number} guide
   * @param {number} value
   */
  decide(guide, value) {
    this.state[guide] = value;
    const pane = this.layout.paneOf[guide];
    const left = this.cuts(pane)
      .filter((cut) => cut.includes(guide) === (value === DRAWN))
      .map((cut) => cut.filter((other) => other !== guide));
    this.#cuts.set(pane, left);
    this.changed.push(...pane.corners);
    if (value !== DRAWN) return;
    for (const dot of this.layout.guides[guide]) {
      const needs = this.needs[dot];
      if (needs !== null) this.needs[dot] = needs - 1;
    }
  }
}
