/** A card is `rank + 13 * suit + 52 * copy`: ace first, and spades, hearts, clubs, diamonds. */

export const RANKS = 13;
export const SUITS = 4;
export const PACK = RANKS * SUITS;
export const KING = 12;

/** @param {number} card */
export function rankOf(card) {
  return card % RANKS;
}

/** @param {number} card */
export function suitOf(card) {
  return Math.floor(card / RANKS) % SUITS;
}

/** @param {number} card */
export function isRed(card) {
  return suitOf(card) % 2 === 1;
}

/**
 * Find the card that a deck's number stands for, when only so many suits are in play.
 * @param {number} number
 * @param {number} suits
 */
export function cardNumbered(number, suits) {
  const thirteen = Math.floor(number / RANKS);
  return rankOf(number) + RANKS * (thirteen % suits) + PACK * Math.floor(thirteen / suits);
}
