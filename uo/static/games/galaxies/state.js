/** The board's state: for each edge whether it has a line, then for each cell a pencil mark. */

import { range } from "../../kit/engines/grid.js";
import { NOWHERE, Sky } from "./sky.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Answer, Centre, Puzzle } from "./sky.js" */

export const LINE = 1;

// What a cell is read as when the lines around it hold no centre, or several.
export const NO_CENTRE = -1;
const CROWDED = -2;

/** Where each edge and mark of one puzzle is kept in a state, and what a state says. */
export class Chart {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.sky = new Sky(puzzle);
    this.grid = this.sky.grid;
    this.cells = range(this.grid.size);
    /** The pairs of cells that share a side, in reading order. */
    this.edges = this.cells.flatMap((cell) =>
      this.grid.neighbours[cell].filter((other) => other > cell).map((other) => [cell, other]),
    );
    /** By cell, the edge that it shares with each neighbour. @type {Map<number, number>[]} */
    this.edgesAround = this.cells.map(() => new Map());
    for (const [edge, [cell, other]] of this.edges.entries()) {
      this.edgesAround[cell].set(other, edge);
      this.edgesAround[other].set(cell, edge);
    }
    /** By cell, the galaxy whose centre is over it, or NOWHERE. */
    this.under = this.cells.map(() => NOWHERE);
    for (const [galaxy, core] of this.sky.cores.entries()) {
      for (const cell of core) this.under[cell] = galaxy;
    }
  }

  /**
   * The edge between two cells, or NOWHERE if they are not neighbours.
   * @param {number} cell
   * @param {number} other
   */
  edgeBetween(cell, other) {
    return this.edgesAround[cell]?.get(other) ?? NOWHERE;
  }

  /**
   * The middle of an edge, in half cells.
   * @param {number} edge
   * @returns {Centre}
   */
  middleOf(edge) {
    const { grid } = this;
    const [cell, other] = this.edges[edge];
    return [grid.x(cell) + grid.x(other) + 1, grid.y(cell) + grid.y(other) + 1];
  }

  /** @param {number} edge */
  cutsCentre(edge) {
    const [cell, other] = this.edges[edge];
    return this.under[cell] !== NOWHERE && this.under[cell] === this.under[other];
  }

  /**
   * No line cuts through a centre, whatever a state says.
   * @param {State} state
   * @param {number} edge
   */
  hasLine(state, edge) {
    return state[edge] === LINE && !this.cutsCentre(edge);
  }

  /**
   * The galaxy that a cell is marked for, or NOWHERE.
   * @param {State} state
   * @param {number} cell
   */
  markOf(state, cell) {
    const galaxy = state[this.edges.length + cell] - 1;
    return galaxy in this.sky.centres ? galaxy : NOWHERE;
  }

  /**
   * The change that marks a cell for a galaxy, or for NOWHERE.
   * @param {number} cell
   * @param {number} galaxy
   * @returns {Change}
   */
  marking(cell, galaxy) {
    return [this.edges.length + cell, galaxy + 1];
  }

  /**
   * The galaxy that a cell has by a centre or by a mark, or NOWHERE.
   * @param {State} state
   * @param {number} cell
   */
  holderOf(state, cell) {
    return this.under[cell] === NOWHERE ? this.markOf(state, cell) : this.under[cell];
  }

  /**
   * Give each cell the centre that it shares an enclosure with.
   * @param {State} state
   */
  #readEnclosures(state) {
    const { cells, grid, under } = this;
    const ways = cells.map((cell) =>
      grid.neighbours[cell].filter((other) => !this.hasLine(state, this.edgeBetween(cell, other))),
    );
    const owners = cells.map(() => NO_CENTRE);
    for (const enclosure of grid.patches(owners, ways)) {
      const galaxies = new Set(enclosure.map((cell) => under[cell]));
      galaxies.delete(NOWHERE);
      const [owner = NO_CENTRE] = galaxies;
      for (const cell of enclosure) owners[cell] = galaxies.size > 1 ? CROWDED : owner;
    }
    return owners;
  }

  /**
   * Read the regions. Stray lines do not count, even if they close a pocket inside a region.
   * @param {State} state
   */
  read(state) {
    const { grid } = this;
    const owners = this.#readEnclosures(state);
    for (const pocket of grid.patches(owners)) {
      if (owners[pocket[0]] !== NO_CENTRE) continue;
      const around = new Set(pocket.flatMap((cell) => grid.neighbours[cell].map((n) => owners[n])));
      around.delete(NO_CENTRE);
      const [owner] = around;
      if (around.size === 1 && owner !== CROWDED) for (const cell of pocket) owners[cell] = owner;
    }
    return owners;
  }

  /**
   * The regions that are closed around one centre, each with its cells that lack their twins.
   * @param {State} state
   */
  closedRegions(state) {
    const owners = this.read(state);
    const closed = this.grid.patches(owners).filter(([first]) => owners[first] >= 0);
    return closed.map((cells) => {
      const galaxy = owners[cells[0]];
      const unmatched = cells.filter((cell) => owners[this.sky.twin(galaxy, cell)] !== galaxy);
      return { galaxy, cells, unmatched };
    });
  }

  /**
   * By cell, the galaxy whose finished region it lies in, or NOWHERE.
   * @param {State} state
   */
  finished(state) {
    const owners = this.cells.map(() => NOWHERE);
    for (const { galaxy, cells, unmatched } of this.closedRegions(state)) {
      if (unmatched.length === 0) for (const cell of cells) owners[cell] = galaxy;
    }
    return owners;
  }
}

/** @type {WeakMap<Puzzle, Chart>} */
const charts = new WeakMap();

/** @param {Puzzle} puzzle */
export function chartOf(puzzle) {
  const chart = charts.get(puzzle) ?? new Chart(puzzle);
  charts.set(puzzle, chart);
  return chart;
}

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function blank(puzzle) {
  const { edges, cells } = chartOf(puzzle);
  return Array(edges.length + cells.length).fill(0);
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Answer}
 */
export function answerOf(puzzle, state) {
  return chartOf(puzzle).read(state);
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function stateOf(puzzle, answer) {
  const state = blank(puzzle);
  for (const [edge, [cell, other]] of chartOf(puzzle).edges.entries()) {
    if (answer[cell] !== answer[other]) state[edge] = LINE;
  }
  return state;
}

/**
 * The share of the cells that are walled in with one centre, symmetric or not.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function progress(puzzle, state) {
  const owners = answerOf(puzzle, state);
  return owners.filter((galaxy) => galaxy >= 0).length / owners.length;
}
