/** Cards, piles, moves and refusals in English. */

import { capitalised, counted, listed } from "../../kit/lib/words.js";
import { RANKS, rankOf, suitOf } from "./cards.js";
import { CELLS, FIRST_COLUMN, FOUNDATIONS, isTurn, STOCK, WASTE } from "./position.js";
import { fault, mostMovable } from "./rules.js";

/** @import { Move, Position } from "./position.js" */

const RANK_NAMES = ["ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "jack", "queen", "king"];
const SUIT_NAMES = ["spades", "hearts", "clubs", "diamonds"];
const MOST_MOVES_TOLD = 5;

/** @param {number} card */
export function cardName(card) {
  return `${RANK_NAMES[rankOf(card)]} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** @param {number} pile */
export function pileName(pile) {
  if (pile >= FIRST_COLUMN) return `column ${pile - FIRST_COLUMN + 1}`;
  if (FOUNDATIONS.includes(pile)) return `the ${SUIT_NAMES[FOUNDATIONS.indexOf(pile)]} foundation`;
  if (CELLS.includes(pile)) return `free cell ${CELLS.indexOf(pile) + 1}`;
  return pile === STOCK ? "the stock" : "the waste";
}

/**
 * `the 7 of hearts and 2 more to the 8 of clubs in column 3`.
 * @param {Position} position
 * @param {Move} move
 */
export function journey(position, [source, target, cards]) {
  const lifted = `the ${cardName(position.card(source, cards))}`;
  const rest = cards > 1 ? `, with ${counted(cards - 1, "card")} on it,` : "";
  const isBuilt = target >= FIRST_COLUMN && position.count([target]) > 0;
  const base = isBuilt ? `the ${cardName(position.card(target))} in ` : "";
  const place = FOUNDATIONS.includes(target) ? "its foundation" : pileName(target);
  return `${lifted}${rest} to ${base}${place}`;
}

/**
 * @param {Position} position
 * @param {number} pile
 */
function contents(position, pile) {
  const cards = position.piles[pile];
  const isSpider = position.variant.family === "spider";
  if (cards.length === 0) return "empty";
  if (pile === STOCK && isSpider) return counted(cards.length / position.columns.length, "deal");
  if (pile === STOCK) return counted(cards.length, "card");
  if (FOUNDATIONS.includes(pile) && isSpider) return counted(cards.length / RANKS, "run");
  if (pile === WASTE) return listed(cards.slice(-position.variant.draw).reverse().map(cardName));
  if (pile < FIRST_COLUMN) return cardName(position.card(pile));
  const hidden = position.hidden[pile];
  const [top, ...under] = cards.slice(hidden).reverse().map(cardName);
  if (hidden > 0) under.push(`${hidden} face down`);
  return under.length > 0 ? `${top}, on ${listed(under)}` : top;
}

/**
 * Read out a pile from its top card down, or the run that begins so many cards into it.
 * @param {Position} position
 * @param {number} pile
 * @param {number} cards
 */
export function describePile(position, pile, cards) {
  const name = capitalised(pileName(pile));
  if (cards > 1)
    return `${name}: run of ${cards} from the ${cardName(position.card(pile, cards))}.`;
  return `${name}: ${contents(position, pile)}.`;
}

/**
 * Tell of moves made at one go. Of a long flurry, the first and the last are enough.
 * @param {Position[]} positions The one before each move.
 * @param {Move[]} moves
 */
export function describeMoves(positions, moves) {
  const told = moves.map((move, index) => describeMove(positions[index], move));
  if (told.length <= MOST_MOVES_TOLD) return told.join(" ");
  return `${told[0]} Then ${told.length - 2} more moves. ${told.at(-1)}`;
}

/**
 * Tell what a move does, and what it brings to light.
 * @param {Position} before
 * @param {Move} move
 */
function describeMove(before, move) {
  const after = before.after(move);
  const sentences = [isTurn(move) ? turned(before, after) : `Moved ${journey(before, move)}.`];
  if (before.variant.family === "spider" && after.count(FOUNDATIONS) > before.count(FOUNDATIONS)) {
    sentences.push("A run is complete.");
  }
  for (const column of after.columns.filter((each) => after.hidden[each] < before.hidden[each])) {
    sentences.push(`Turned up the ${cardName(after.card(column))}.`);
  }
  if (move[0] === WASTE) sentences.push(describePile(after, WASTE, 1));
  return sentences.join(" ");
}

/**
 * @param {Position} before
 * @param {Position} after
 */
function turned(before, after) {
  if (before.variant.family === "spider") {
    return `Dealt ${listed(before.piles[STOCK].slice(-before.columns.length).reverse().map(cardName))}.`;
  }
  if (after.count([WASTE]) === 0) return "Turned the waste back over.";
  return `Drew the ${cardName(after.card(WASTE))}.`;
}

/**
 * Say why a move is not allowed.
 * @param {Position} position
 * @param {Move} move
 */
export function refusal(position, move) {
  const isSpider = position.variant.family === "spider";
  const room = counted(mostMovable(position, move[1]), "card");
  /** @type {Record<string, string>} */
  const reasons = {
    "empty-stock": "The stock is used up.",
    "empty-column": "Put a card in every column before you deal.",
    "cannot-lift": FOUNDATIONS.includes(move[0])
      ? "In this game, cards stay on the foundations."
      : `Cards move together only as a run: down in rank, ${isSpider ? "all of one suit" : "red and black in turn"}.`,
    "foundation-order": "A foundation takes its suit one card at a time, from the ace up.",
    "one-to-a-cell": "A free cell holds one card.",
    "kings-only": "Only a king can go in an empty column.",
    "build-down": "A card goes on one of the next rank up.",
    "alternate-colours": "Red goes on black, and black on red.",
    "too-few-cells": `The free cells and empty columns give room to move only ${room} there.`,
  };
  return reasons[fault(position, move) ?? ""] ?? "Cards cannot be put there.";
}
