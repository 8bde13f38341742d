/** The cars on the board and the count of moves, changed only where they differ. */

import { svg, update } from "../../kit/lib/dom.js";
import { counted } from "../../kit/lib/words.js";
import { drawBays, drawCar, drawGround, drawStop } from "./drawing.js";
import { middleOf, stopsOf } from "./gestures.js";
import { isSolved, NOBODY, RED, readLot, SIDE } from "./lot.js";

/** @import { Slide } from "./gestures.js" */
/** @import { Lot, Puzzle } from "./lot.js" */

/**
 * @typedef {object} Handling
 * @property {Slide | null} [pulled] The car under a finger.
 * @property {number} [picked] The car that waits for a tap or an arrow key.
 * @property {boolean} [isJump] Nothing glides, and a freed red car stays in sight at the exit.
 */

const VIEW_BOX = "-0.25 -0.25 6.78 7.1";
const TALLY_BASELINE = SIDE + 0.68;

export class Traffic {
  #stops = svg("g");
  #tally = svg("text", { class: "tally", x: 0, y: TALLY_BASELINE });
  /** @type {string[]} */
  #transforms = [];
  #stopsDrawn = "";

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { cars } = readLot(puzzle.lot);
    this.cars = cars.map(drawCar);
    this.svg = svg(
      "svg",
      { viewBox: VIEW_BOX, class: "lot" },
      drawGround(),
      ...cars.flatMap(drawBays),
      this.#stops,
      ...this.cars,
      this.#tally,
      svg("text", { class: "tally par", x: SIDE, y: TALLY_BASELINE }, `Par ${puzzle.par}`),
    );
  }

  /**
   * @param {Lot} lot
   * @param {number} moves
   * @param {Handling} handling
   */
  show(lot, moves, { pulled = null, picked = NOBODY, isJump = false }) {
    update(this.svg, { "data-jump": isJump });
    for (const [index, element] of this.cars.entries()) {
      const isPulled = index === pulled?.index;
      const { x, y } = middleOf(
        lot.cars[index],
        lot.position[index] + (isPulled ? pulled.cells : 0),
      );
      const transform = `translate(${x}px, ${y}px)`;
      // Safari animates the property, but not the attribute.
      if (transform !== this.#transforms[index]) element.style.setProperty("transform", transform);
      this.#transforms[index] = transform;
      update(element, {
        "data-pulled": isPulled,
        "data-picked": index === picked,
        "data-leaving": index === RED && isSolved(lot),
      });
    }
    const stops = picked === NOBODY ? [] : [...stopsOf(lot, picked).keys()];
    if (stops.join() !== this.#stopsDrawn) this.#stops.replaceChildren(...stops.map(drawStop));
    this.#stopsDrawn = stops.join();
    update(this.#tally, { text: counted(moves, "move") });
  }
}
