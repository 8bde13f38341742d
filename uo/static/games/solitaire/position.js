/** Where the cards lie, and what a move does to them. Whether it may be made is for the rules. */

import { cardNumbered, isRed, PACK, RANKS, rankOf, SUITS, suitOf } from "./cards.js";

/**
 * @typedef {[source: number, target: number, cards: number]} Move
 *
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} variant
 * @property {number[]} deck
 * @property {Position} [start] Where play begins, if not at the deal: the lesson is an ending.
 *
 * @typedef {object} Variant
 * @property {"klondike" | "freecell" | "spider"} family
 * @property {number[]} heights How many cards each column is dealt.
 * @property {number} cards
 * @property {number} suits
 * @property {number} draw
 */

// Piles have the same numbers in every variant, though none has them all.
export const STOCK = 0;
export const WASTE = 1;
export const CELLS = [2, 3, 4, 5];
export const FOUNDATIONS = [6, 7, 8, 9];
export const FIRST_COLUMN = 10;
export const PILES = 20;

/**
 * Draw from the stock, turn the waste back over, or deal a row in Spider.
 * @type {Move}
 */
export const TURN = [STOCK, STOCK, 0];

/** @param {Move} move */
export function isTurn(move) {
  return move.every((part, index) => part === TURN[index]);
}

/** @param {number} card */
export function homeOf(card) {
  return FOUNDATIONS[suitOf(card)];
}

const USUAL = { cards: PACK, suits: SUITS, draw: 0 };
/** @type {Variant} */
const KLONDIKE = { ...USUAL, family: "klondike", heights: [1, 2, 3, 4, 5, 6, 7] };
/** @type {Variant} */
const SPIDER = {
  ...USUAL,
  family: "spider",
  heights: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
  cards: 2 * PACK,
};

/** @type {Record<string, Variant>} */
export const VARIANTS = {
  "klondike-1": { ...KLONDIKE, draw: 1 },
  "klondike-3": { ...KLONDIKE, draw: 3 },
  freecell: { ...USUAL, family: "freecell", heights: [7, 7, 7, 7, 6, 6, 6, 6] },
  "spider-1": { ...SPIDER, suits: 1 },
  "spider-2": { ...SPIDER, suits: 2 },
  "spider-4": SPIDER,
};

/** A position never changes once made, so a search's positions can share their piles. */
export class Position {
  /**
   * @param {Variant} variant
   * @param {number[]} columns The piles that are this variant's columns.
   * @param {number[][]} piles Each from its bottom card to its top.
   * @param {number[]} hidden How many of each column's cards are face down.
   */
  constructor(variant, columns, piles, hidden) {
    this.variant = variant;
    this.columns = columns;
    this.piles = piles;
    this.hidden = hidden;
  }

  /** @param {Puzzle} puzzle */
  static dealt(puzzle) {
    const variant = VARIANTS[puzzle.variant];
    const { heights, family, suits } = variant;
    const columns = heights.map((_, index) => FIRST_COLUMN + index);
    /** @type {number[][]} */
    const piles = Array.from({ length: PILES }, () => []);
    const stock = puzzle.deck.map((number) => cardNumbered(number, suits)).reverse();
    for (let row = 0; row < Math.max(...heights); row++) {
      for (const [index, column] of columns.entries()) {
        if (row < heights[index]) piles[column].push(...stock.splice(-1));
      }
    }
    const hidden = piles.map((pile) => (family === "freecell" ? 0 : Math.max(0, pile.length - 1)));
    piles[STOCK] = stock;
    return new Position(variant, columns, piles, hidden);
  }

  get isWon() {
    return this.count(FOUNDATIONS) === this.variant.cards;
  }

  get faceDown() {
    return this.hidden.reduce((sum, cards) => sum + cards);
  }

  /** @param {number[]} piles */
  count(piles) {
    return piles.reduce((sum, pile) => sum + this.piles[pile].length, 0);
  }

  /**
   * The card that is so many from the top of a pile, counting the top one as the first.
   * @param {number} pile
   */
  card(pile, fromTop = 1) {
    return this.piles[pile][this.piles[pile].length - fromTop];
  }

  /**
   * Count the cards on top of a pile that can be lifted together.
   * @param {number} pile
   */
  runLength(pile) {
    const showing = this.piles[pile].length - this.hidden[pile];
    let length = Math.min(1, showing);
    if (pile < FIRST_COLUMN) return length;
    while (
      length < showing &&
      this.continues(this.card(pile, length + 1), this.card(pile, length))
    ) {
      length++;
    }
    return length;
  }

  /**
   * Tell whether `card` carries on a run from the card under it.
   * @param {number} under
   * @param {number} card
   */
  continues(under, card) {
    if (rankOf(card) !== rankOf(under) - 1) return false;
    if (this.variant.family === "spider") return suitOf(card) === suitOf(under);
    return isRed(card) !== isRed(under);
  }

  /** @param {Move} move */
  after(move) {
    const next = new Position(this.variant, this.columns, [...this.piles], [...this.hidden]);
    if (isTurn(move)) next.#turnStock();
    else next.#carry(...move);
    if (this.variant.family === "spider") next.#clearRuns();
    return next;
  }

  #clearRuns() {
    for (const column of this.columns) {
      if (this.runLength(column) === RANKS) this.#carry(column, homeOf(this.card(column)), RANKS);
    }
  }

  #turnStock() {
    const [stock, waste] = [this.piles[STOCK], this.piles[WASTE]];
    if (this.variant.family === "spider") {
      for (const column of this.columns) this.#carry(STOCK, column, 1);
    } else if (stock.length > 0) {
      const drawn = Math.min(this.variant.draw, stock.length);
      for (let card = 0; card < drawn; card++) this.#carry(STOCK, WASTE, 1);
    } else {
      [this.piles[STOCK], this.piles[WASTE]] = [[...waste].reverse(), []];
    }
  }

  /**
   * Move cards, and turn up the one that they leave on top.
   * @param {number} source
   * @param {number} target
   * @param {number} cards
   */
  #carry(source, target, cards) {
    const { piles, hidden } = this;
    piles[target] = piles[target].concat(piles[source].slice(-cards));
    piles[source] = piles[source].slice(0, -cards);
    hidden[source] = Math.min(hidden[source], Math.max(0, piles[source].length - 1));
  }
}
