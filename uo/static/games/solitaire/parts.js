/** Names for the parts of the board that can light up. */

/** @import { Position } from "./position.js" */

/** @param {number} card */
export const cardPart = (card) => `card:${card}`;

/**
 * The outline of a pile, which shows when it is empty.
 * @param {number} pile
 */
export const pilePart = (pile) => `pile:${pile}`;

/**
 * @param {Position} position
 * @param {number} pile
 */
export function topPart(position, pile) {
  return position.count([pile]) > 0 ? cardPart(position.card(pile)) : pilePart(pile);
}
