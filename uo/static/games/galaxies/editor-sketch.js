/**
 * An author's centres, and the galaxies sketched round them, which are no part of the puzzle.
 *
 * The clues are a 1 for each place that has a centre, and then for each cell its centre's label.
 */

import { LARGEST_SIDE } from "../../kit/editor/draft.js";
import { range } from "../../kit/engines/grid.js";
import { coreOf, NOWHERE, twinOf } from "./sky.js";

/** @import { Layer, Size } from "../../kit/editor/editor.js" */
/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Change, State } from "../../kit/game.js" */
/** @import { Centre } from "./sky.js" */

const HALVES = 2 * LARGEST_SIDE;

/** @param {number} side How many places for a centre lie along it. */
const placesAlong = (side) => 2 * side - 1;

/** @param {Centre} centre Unlike its place, its label stays the same when the board is resized. */
const labelOf = ([x, y]) => y * HALVES + x;

/**
 * @param {Size} size
 * @returns {Layer[]}
 */
export function layers({ w, h }) {
  return [
    { w: placesAlong(w), h: placesAlong(h), most: 1 },
    { w, h, most: HALVES ** 2 },
  ];
}

export class Sketch {
  /** @param {Grid} grid */
  constructor(grid) {
    const across = placesAlong(grid.width);
    this.grid = grid;
    /** @type {Centre[]} By place: on each cell, inner edge and inner corner. */
    this.centres = range(across * placesAlong(grid.height)).map((place) => [
      (place % across) + 1,
      Math.floor(place / across) + 1,
    ]);
  }

  /**
   * The places that have a centre.
   * @param {State} clues
   */
  placed(clues) {
    return range(this.centres.length).filter((place) => clues[place]);
  }

  /** @param {number} place */
  core(place) {
    return coreOf(this.grid, this.centres[place]);
  }

  /**
   * The place of each cell's centre, or NOWHERE.
   * @param {State} clues
   */
  owners(clues) {
    const placed = this.placed(clues);
    const byLabel = new Map(placed.map((place) => [labelOf(this.centres[place]), place]));
    const owners = clues.slice(this.centres.length).map((label) => byLabel.get(label) ?? NOWHERE);
    for (const place of placed) for (const cell of this.core(place)) owners[cell] = place;
    return owners;
  }

  /**
   * Place a centre, or take one away. A new one replaces any that it would share a cell with, and
   * takes its cells, with their twins, out of other galaxies.
   * @param {State} clues
   * @param {number} place
   * @returns {Change[]}
   */
  placing(clues, place) {
    const [core, owners] = [this.core(place), this.owners(clues)];
    const removed = this.placed(clues).filter((other) =>
      this.core(other).some((cell) => core.includes(cell)),
    );
    const taken = core.filter((cell) => owners[cell] !== NOWHERE);
    const freed = [
      ...range(this.grid.size).filter((cell) => removed.includes(owners[cell])),
      ...taken.flatMap((cell) => this.#withTwin(owners[cell], cell)),
    ];
    /** @type {Change[]} */
    const erasures = [...removed, ...freed.map((cell) => this.centres.length + cell)].map(
      (index) => [index, 0],
    );
    return clues[place] ? erasures : [...erasures, [place, 1]];
  }

  /**
   * Add cells, each with its twin, to the galaxy that a drag began in, until one cannot join.
   * @param {State} clues
   * @param {number[]} cells Those that the drag has passed over.
   * @returns {Change[]}
   */
  growing(clues, cells) {
    const owners = this.owners(clues);
    const place = owners[cells[0]];
    if (place === NOWHERE) return [];
    /** @type {Change[]} */
    const changes = [];
    for (const cell of cells) {
      const pair = this.#withTwin(place, cell);
      if (pair.length < 2 || pair.some((each) => ![NOWHERE, place].includes(owners[each]))) break;
      for (const each of pair)
        changes.push([this.centres.length + each, labelOf(this.centres[place])]);
    }
    return changes;
  }

  /**
   * @param {number} place
   * @param {number} cell
   */
  #withTwin(place, cell) {
    return [cell, twinOf(this.grid, this.centres[place], cell)].filter((each) => each !== NOWHERE);
  }
}
