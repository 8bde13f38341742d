/** Where the keyboard's cursor can stand: on any pile, and up a column on each card of its run. */

import { nearestSpot } from "../../kit/board/path.js";
import { RANKS } from "./cards.js";
import { FIRST_COLUMN } from "./position.js";

/** @import { Point } from "../../kit/game.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Position } from "./position.js" */

export class Stands {
  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.all = layout.piles.flatMap((pile) =>
      Array.from({ length: pile < FIRST_COLUMN ? 1 : RANKS }, (_, up) => ({ pile, cards: up + 1 })),
    );
  }

  /**
   * A spot higher than its column's run stands on the run's first card.
   * @param {Position} position
   * @param {number} spot
   */
  at(position, spot) {
    const { pile, cards } = this.all[spot];
    return { pile, cards: Math.max(1, Math.min(cards, position.runLength(pile))) };
  }

  /** @param {Position} position */
  points(position) {
    return this.all.map((_, spot) => {
      const { pile, cards } = this.at(position, spot);
      return this.layout.handleOf(position, pile, cards);
    });
  }

  /**
   * Left and right go round a row. Up and down go along a run, and on from one row to the other.
   * @param {Position} position
   * @param {number} spot
   * @param {Point} direction
   */
  step(position, spot, { x, y }) {
    const { layout } = this;
    const { pile, cards } = this.at(position, spot);
    const isColumn = pile >= FIRST_COLUMN;
    const row = isColumn ? layout.columns : layout.topRow;
    if (x !== 0) return this.#spotOf(row[(row.indexOf(pile) + x + row.length) % row.length], 1);
    const isLeaving = isColumn ? y < 0 && cards >= position.runLength(pile) : y > 0;
    if (!isLeaving) return isColumn ? this.#spotOf(pile, Math.max(1, cards - y)) : spot;
    const other = isColumn ? layout.topRow : layout.columns;
    const corners = other.map((each) => layout.slots(each)[0]);
    return this.#spotOf(other[nearestSpot(corners, layout.slots(pile)[0])], 1);
  }

  /**
   * @param {number} pile
   * @param {number} cards
   */
  #spotOf(pile, cards) {
    return this.all.findIndex((stand) => stand.pile === pile && stand.cards === cards);
  }
}
