/** Cards, written as in `TC`: their names, their order in a hand, and their pictures. */

import { BLANK, cardLayers, pip } from "../../kit/cards/drawing.js";
import { svg } from "../../kit/lib/dom.js";

/** In the kit's order, which alternates the colours. */
const SUITS = "SHCD";
const RANKS = "AKQJT9";
const RANK_NAMES = ["ace", "king", "queen", "jack", "ten", "nine"];
const SUIT_NAMES = ["spades", "hearts", "clubs", "diamonds"];

/** @param {string} suit */
export const suitName = (suit) => SUIT_NAMES[SUITS.indexOf(suit)];

/** @param {string} card */
export const cardName = (card) => `${RANK_NAMES[RANKS.indexOf(card[0])]} of ${suitName(card[1])}`;

/** @param {string} suit */
const isRed = (suit) => SUITS.indexOf(suit) % 2 === 1;

/**
 * @param {string} card
 * @param {string | null} trump
 */
export function bowerOf(card, trump) {
  if (!trump || card[0] !== "J" || isRed(card[1]) !== isRed(trump)) return null;
  return card[1] === trump ? "right bower" : "left bower";
}

/**
 * @param {string} card
 * @param {string | null} trump
 */
export function suitOf(card, trump) {
  return trump && bowerOf(card, trump) ? trump : card[1];
}

/**
 * Put trumps first and each suit from its highest down, with colours alternating where they can.
 * @param {string[]} cards
 * @param {string | null} trump
 */
export function sorted(cards, trump) {
  const left = [...SUITS].filter((suit) => cards.some((card) => suitOf(card, trump) === suit));
  const ofColour = (/** @type {string} */ suit) => left.filter((it) => isRed(it) === isRed(suit));
  const commoner = left.find((suit) => 2 * ofColour(suit).length > left.length);
  const height = (/** @type {string} */ card) =>
    bowerOf(card, trump) ? -1 - Number(card[1] === trump) : RANKS.indexOf(card[0]);
  const order = [];
  let next = left.find((suit) => suit === trump) ?? commoner ?? left[0];
  while (next) {
    const suit = next;
    const ofSuit = cards.filter((card) => suitOf(card, trump) === suit);
    order.push(...ofSuit.sort((a, b) => height(a) - height(b)));
    left.splice(left.indexOf(suit), 1);
    next = left.find((other) => isRed(other) !== isRed(suit)) ?? left[0];
  }
  return order;
}

/** @param {string} card */
export function drawCard(card) {
  const viewBox = `0 0 ${BLANK.width} ${BLANK.height}`;
  const layers = cardLayers(card[0] === "T" ? "10" : card[0], SUITS.indexOf(card[1]));
  const named = { role: "img", "aria-label": cardName(card), "data-card": card };
  return svg("svg", { class: "euchre-card", viewBox, "data-face-up": true, ...named }, ...layers);
}

/** @param {string} suit */
export function drawSuit(suit) {
  const attributes = { class: isRed(suit) ? "suit red" : "suit", "aria-hidden": "true" };
  return svg(
    "svg",
    { ...attributes, viewBox: "0 0 120 120" },
    pip(SUITS.indexOf(suit), 60, 60, 100),
  );
}
