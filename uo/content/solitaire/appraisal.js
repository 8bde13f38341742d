/** What the solver makes of a position. Unlike a hint, it sees the cards that are face down. */

import { PACK, rankOf } from "../../static/games/solitaire/cards.js";
import { CELLS, FOUNDATIONS, STOCK, WASTE } from "../../static/games/solitaire/position.js";
import { blockers } from "../../static/games/solitaire/search.js";

/** @import { Position, Variant } from "../../static/games/solitaire/position.js" */

const FNV_PRIME = 0x01000193;

/**
 * Guess the work that is left, in points. The weights are those that won most often in trials.
 * @param {Position} position
 */
export function workLeft(position) {
  return WORK[position.variant.family](position);
}

/** @type {Record<Variant["family"], (position: Position) => number>} */
const WORK = {
  klondike: (position) =>
    2 * (PACK - position.count(FOUNDATIONS)) +
    4 * position.count([STOCK, WASTE]) +
    10 * position.faceDown +
    4 * overColumns(position, blockers),

  freecell: (position) =>
    6 * (PACK - position.count(FOUNDATIONS)) +
    8 * position.count(CELLS) +
    8 * overColumns(position, blockers) +
    2 * overColumns(position, runs),

  spider: (position) =>
    5 * position.faceDown +
    6 * overColumns(position, runs) +
    8 * overColumns(position, descents) +
    8 * overColumns(position, (cards) => Math.min(1, cards.length)),
};

/**
 * @param {Position} position
 * @param {(cards: number[], position: Position) => number} count
 */
function overColumns(position, count) {
  let sum = 0;
  for (const column of position.columns) sum += count(position.piles[column], position);
  return sum;
}

/**
 * Count the stretches of cards that would move together.
 * @param {number[]} cards
 * @param {Position} position
 */
function runs(cards, position) {
  let count = cards.length;
  for (let index = 1; index < cards.length; index++) {
    if (position.continues(cards[index - 1], cards[index])) count--;
  }
  return count;
}

/**
 * Count the stretches of cards that go down in rank, whatever their suits.
 * @param {number[]} cards
 */
function descents(cards) {
  let count = cards.length;
  for (let index = 1; index < cards.length; index++) {
    if (rankOf(cards[index - 1]) === rankOf(cards[index]) + 1) count--;
  }
  return count;
}

/**
 * A number shared by positions that differ only in the order of their columns or cells, or in
 * which copy of a card is which. A clash can lose the solver a win, but never gives a false one.
 * @param {Position} position
 */
export function fingerprint({ piles, columns, hidden, variant }) {
  // Drawing one at a time reaches every card, wherever the stock has got to.
  let sum = variant.draw > 1 ? piles[WASTE].length : 0;
  for (const pile of FOUNDATIONS) sum = Math.imul(sum + piles[pile].length, FNV_PRIME);
  for (const column of columns) {
    let hash = hidden[column];
    for (const card of piles[column]) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ ((1 + (card % PACK)) << 8), FNV_PRIME);
    }
    sum += Math.imul(hash, hash >>> 13);
  }
  // A set of 31-bit numbers is the quickest kind.
  return sum >> 1;
}
