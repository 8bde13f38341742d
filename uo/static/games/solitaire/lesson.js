/** The end of a game of Klondike, with only the court cards left to play. */

import { RANKS } from "./cards.js";
import {
  FIRST_COLUMN,
  FOUNDATIONS,
  homeOf,
  PILES,
  Position,
  STOCK,
  TURN,
  VARIANTS,
} from "./position.js";

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Move, Puzzle } from "./position.js" */

const JACK = 10;
const [SPADES, HEARTS, CLUBS, DIAMONDS] = FOUNDATIONS.map((_, suit) => {
  const jack = suit * RANKS + JACK;
  return { jack, queen: jack + 1, king: jack + 2 };
});

const STOCK_CARDS = [DIAMONDS.king, HEARTS.jack, DIAMONDS.jack];
const COLUMNS = [
  [SPADES.king],
  [SPADES.queen, HEARTS.queen],
  [],
  [CLUBS.queen, HEARTS.king],
  [CLUBS.jack, CLUBS.king, DIAMONDS.queen],
  [],
  [],
];

function ending() {
  /** @type {number[][]} */
  const piles = Array.from({ length: PILES }, (_, pile) => COLUMNS[pile - FIRST_COLUMN] ?? []);
  const hidden = piles.map((cards) => Math.max(0, cards.length - 1));
  piles[STOCK] = STOCK_CARDS;
  for (const [suit, pile] of FOUNDATIONS.entries()) {
    const length = pile === homeOf(SPADES.jack) ? JACK + 1 : JACK;
    piles[pile] = Array.from({ length }, (_, rank) => suit * RANKS + rank);
  }
  const columns = COLUMNS.map((_, index) => FIRST_COLUMN + index);
  return new Position(VARIANTS["klondike-1"], columns, piles, hidden);
}

/** @type {Record<string, string | undefined>} */
const HOW = {
  draw: "Tap the dashed pile at the top left.",
  finish: "Press “Do it” to send them there.",
};

/** @type {Lesson<Puzzle, Move[]>} */
export const lesson = {
  puzzle: { game: "solitaire", variant: "klondike-1", deck: [], start: ending() },
  // biome-ignore format: a move a line would be a page
  answer: [
    [11, 10, 1], [13, 12, 1], [11, 6, 1], TURN, [1, 9, 1], [14, 9, 1], [14, 11, 1],
    [14, 8, 1], [13, 8, 1], [11, 8, 1], TURN, [1, 7, 1], [10, 7, 1], [10, 6, 1], [12, 7, 1], TURN, [1, 9, 1],
  ],
  goal: "Move every card to the foundations at the top right, each suit in order.",
  how: ({ rule }) => HOW[rule] ?? "Drag the lit card to the dashed place.",
};
