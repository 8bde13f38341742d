/** Which moves are legal, and whether a list of them wins a deal. */

import { KING, rankOf } from "./cards.js";
import {
  CELLS,
  FOUNDATIONS,
  homeOf,
  isTurn,
  PILES,
  Position,
  STOCK,
  TURN,
  WASTE,
} from "./position.js";

/** @import { Move, Puzzle } from "./position.js" */

/**
 * Replay the moves, and name the first illegal one by its number, counting from 1.
 * @param {Puzzle} puzzle
 * @param {Move[]} answer
 */
export function check(puzzle, answer) {
  const { positions, broken } = replay(puzzle, answer);
  if (broken) return `move ${positions.length}: ${broken}`;
  return positions[answer.length].isWon ? null : "unfinished";
}

/**
 * List the deal and the position after each move, as far as the moves are legal.
 * @param {Puzzle} puzzle
 * @param {Move[]} moves
 */
export function replay(puzzle, moves) {
  const positions = [puzzle.start ?? Position.dealt(puzzle)];
  for (const [index, move] of moves.entries()) {
    const broken = isMove(move) ? fault(positions[index], move) : "shape";
    if (broken) return { positions, broken };
    positions.push(positions[index].after(move));
  }
  return { positions, broken: null };
}

/** @param {unknown} move */
function isMove(move) {
  return (
    Array.isArray(move) &&
    move.length === TURN.length &&
    move.every((part) => Number.isInteger(part) && part >= 0 && part < PILES)
  );
}

/**
 * Name the rule that a move would break.
 * @param {Position} position
 * @param {Move} move
 * @returns {string | null}
 */
export function fault(position, move) {
  if (isTurn(move)) return stockFault(position);
  const [source, target, cards] = move;
  if (cards < 1 || cards > liftable(position, source)) return "cannot-lift";
  const card = position.card(source, cards);
  const { family } = position.variant;
  if (position.columns.includes(target) && target !== source) {
    return columnFault(position, card, move);
  }
  if (FOUNDATIONS.includes(target) && family !== "spider") {
    const isNext = rankOf(card) === position.piles[target].length;
    return cards === 1 && target === homeOf(card) && isNext ? null : "foundation-order";
  }
  if (CELLS.includes(target) && family === "freecell") {
    return cards === 1 && position.piles[target].length === 0 ? null : "one-to-a-cell";
  }
  return "no-such-place";
}

/**
 * Count the cards that a player may take from a pile.
 * @param {Position} position
 * @param {number} pile
 */
export function liftable(position, pile) {
  const isFinal = FOUNDATIONS.includes(pile) && position.variant.family !== "klondike";
  return pile === STOCK || isFinal ? 0 : position.runLength(pile);
}

/** @param {Position} position */
function stockFault(position) {
  const { piles, columns, variant } = position;
  if (position.count([STOCK, WASTE]) === 0) return "empty-stock";
  const hasGap = columns.some((column) => piles[column].length === 0);
  // With too few cards left to fill every column, the rule would end the game.
  const couldFill = position.count(columns) >= columns.length;
  return variant.family === "spider" && hasGap && couldFill ? "empty-column" : null;
}

/**
 * @param {Position} position
 * @param {number} card
 * @param {Move} move
 */
function columnFault(position, card, [, target, cards]) {
  const { family } = position.variant;
  if (position.piles[target].length === 0) {
    if (family === "klondike" && rankOf(card) !== KING) return "kings-only";
  } else if (rankOf(card) !== rankOf(position.card(target)) - 1) {
    return "build-down";
  } else if (family !== "spider" && !position.continues(position.card(target), card)) {
    return "alternate-colours";
  }
  return family === "freecell" && cards > mostMovable(position, target) ? "too-few-cells" : null;
}

/**
 * Count the cards that could be ferried to `target` singly, through cells and empty columns.
 * @param {Position} position
 * @param {number} target
 */
export function mostMovable(position, target) {
  const { piles, columns } = position;
  const cells = CELLS.length - position.count(CELLS);
  const gaps = columns.filter((column) => column !== target && piles[column].length === 0);
  return (cells + 1) << gaps.length;
}
