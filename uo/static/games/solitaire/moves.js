/** The moves that a position offers, and those that the board chooses or makes for the player. */

import { isRed, RANKS, rankOf } from "./cards.js";
import { CELLS, FOUNDATIONS, homeOf, STOCK, TURN, WASTE } from "./position.js";
import { fault, liftable } from "./rules.js";

/** @import { Move, Position } from "./position.js" */

/**
 * List where some cards may go. One free cell stands for them all.
 * @param {Position} position
 * @param {number} source
 * @param {number} cards
 */
export function movesOf(position, source, cards) {
  const freeCell = CELLS.find((cell) => position.piles[cell].length === 0);
  const cells = freeCell && !CELLS.includes(source) ? [freeCell] : [];
  const card = position.card(source, cards);
  // Most columns fail on rank alone, which is quicker to see than to ask the rules.
  const columns = position.columns.filter(
    (column) =>
      position.piles[column].length === 0 || rankOf(position.card(column)) === rankOf(card) + 1,
  );
  return [homeOf(card), ...columns, ...cells]
    .map((target) => /** @type {Move} */ ([source, target, cards]))
    .filter((move) => !fault(position, move));
}

/** @param {Position} position */
export function legalMoves(position) {
  const moves = [];
  for (const source of [...position.columns, WASTE, ...CELLS, ...FOUNDATIONS]) {
    for (let cards = liftable(position, source); cards > 0; cards--) {
      moves.push(...movesOf(position, source, cards));
    }
  }
  return fault(position, TURN) ? moves : [...moves, TURN];
}

/**
 * Where a tap sends cards: home, else on to a run, any card, an empty column or a free cell.
 * Among equals it takes the next to the right, so that tapping again visits each in turn.
 * @param {Position} position
 * @param {number} source
 * @param {number} cards
 * @returns {Move | undefined}
 */
export function likeliestMove(position, source, cards) {
  const card = position.card(source, cards);
  const isWholeColumn = position.columns.includes(source) && cards === position.count([source]);
  /** @param {Move} move */
  const preference = ([, target]) => {
    if (FOUNDATIONS.includes(target)) return 0;
    if (CELLS.includes(target)) return 4;
    if (position.count([target]) === 0) return isWholeColumn ? 5 : 3;
    return position.continues(position.card(target), card) ? 1 : 2;
  };
  const isLeftward = (/** @type {Move} */ [, target]) => Number(target < source);
  return movesOf(position, source, cards).sort(
    (one, other) => preference(one) - preference(other) || isLeftward(one) - isLeftward(other),
  )[0];
}

/**
 * @param {Position} position
 * @param {number[]} sources
 */
function homeMoves(position, sources) {
  return sources
    .filter((source) => position.count([source]) > 0)
    .map((source) => /** @type {Move} */ ([source, homeOf(position.card(source)), 1]))
    .filter((move) => !fault(position, move));
}

/**
 * A card is spare once nothing could want to be built on it. Aces never need to be.
 * @param {Position} position
 * @param {number} card
 */
function isSpare(position, card) {
  const others = FOUNDATIONS.filter((_, suit) => isRed(suit * RANKS) !== isRed(card));
  return rankOf(card) <= 1 || others.every((pile) => position.count([pile]) >= rankOf(card));
}

/**
 * Send home every spare card. The waste is left alone, since taking from it shifts the draw.
 * @param {Position} position
 * @returns {Move[]}
 */
export function spareMoves(position) {
  const move = homeMoves(position, [...position.columns, ...CELLS]).find(([source]) =>
    isSpare(position, position.card(source)),
  );
  return move ? [move, ...spareMoves(position.after(move))] : [];
}

/**
 * The rest of the game, if every column is face up and sending cards home is all that it takes.
 * @param {Position} start
 * @returns {Move[] | null}
 */
export function finishingMoves(start) {
  if (start.faceDown > 0 || start.variant.family === "spider") return null;
  const moves = [];
  let idleTurns = 0;
  for (let position = start; !position.isWon; ) {
    const [lowest] = homeMoves(position, [...position.columns, ...CELLS, WASTE]).sort(
      (one, other) => position.count([one[1]]) - position.count([other[1]]),
    );
    idleTurns = lowest ? 0 : idleTurns + 1;
    // Twice round is the rest of this pass through the stock, and a whole one after it.
    if (idleTurns > 2 * position.count([STOCK, WASTE])) return null;
    moves.push(lowest ?? TURN);
    position = position.after(lowest ?? TURN);
  }
  return moves;
}

/**
 * A player's move, and what the board adds to it by the player's options.
 * @param {Position} position
 * @param {Move} move
 * @param {import("../../kit/game.js").Options} options
 */
export function withFollowers(position, move, { autoFinish, autoHome }) {
  const moves = [move, ...(autoHome ? spareMoves(position.after(move)) : [])];
  const settled = moves.reduce((each, made) => each.after(made), position);
  return [...moves, ...((autoFinish && finishingMoves(settled)) || [])];
}
