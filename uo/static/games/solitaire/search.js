/** Looking ahead for a line worth playing. A search never sees past the turning up of a card. */

import { rankOf } from "./cards.js";
import { legalMoves } from "./moves.js";
import { CELLS, FOUNDATIONS, isTurn, STOCK, TURN, WASTE } from "./position.js";
import { fault } from "./rules.js";

/** @import { Move, Position } from "./position.js" */

/**
 * @typedef {{position: Position, score: number, moves: number, last?: Move, from?: Step}} Step
 * @typedef {(step: Step) => boolean} Goal
 * @typedef {{line: Move[] | null, isComplete: boolean}} Found
 *   Without a line, `isComplete` tells that there is none from a search that was cut short.
 */

// Limits, in positions. The first may be spent after every move, and the others only on a hint.
const NEAR_LIMIT = 1200;
const FAR_LIMIT = 5000;
const WIN_LIMIT = 20_000;

/**
 * How well a game is going, in points. A won game outscores every other position.
 * @param {Position} position
 */
function scoreOf(position) {
  const { variant, columns, piles, hidden } = position;
  const home = position.count(FOUNDATIONS);
  if (variant.family === "klondike") {
    return 2 * home - 3 * position.count([STOCK, WASTE]) - 20 * position.faceDown;
  }
  let score = 5 * home - position.count(CELLS) - 4 * position.faceDown;
  for (const column of columns) {
    const showing = piles[column].slice(hidden[column]);
    if (showing.length === 0) score += 2;
    else score += variant.family === "spider" ? links(position, showing) : -2 * blockers(showing);
  }
  return score;
}

/**
 * Points for cards that lie on the next rank up, and more for those of the same suit.
 * @param {Position} position
 * @param {number[]} cards
 */
function links(position, cards) {
  let points = 0;
  for (let index = 1; index < cards.length; index++) {
    if (position.continues(cards[index - 1], cards[index])) points += 5;
    else if (rankOf(cards[index - 1]) === rankOf(cards[index]) + 1) points += 2;
  }
  return points;
}

/**
 * Count the cards that cover a lower one.
 * @param {number[]} cards
 */
export function blockers(cards) {
  let [lowest, count] = [Number.POSITIVE_INFINITY, 0];
  for (const card of cards) {
    if (rankOf(card) > lowest) count++;
    else lowest = rankOf(card);
  }
  return count;
}

/**
 * The same for positions that differ only in the order of their columns or cells.
 * @param {Position} position
 */
function likeness({ piles, columns }) {
  const spell = (/** @type {number} */ pile) => String.fromCharCode(...piles[pile]);
  return [
    spell(STOCK),
    spell(WASTE),
    ...CELLS.map(spell).sort(),
    ...columns.map(spell).sort(),
  ].join("\xff");
}

/**
 * The steps from this one to positions not yet seen. Spider's deal is never looked into.
 * @param {Step} from
 * @param {Set<string>} seen
 * @returns {Step[]}
 */
function stepsFrom(from, seen) {
  const steps = [];
  for (const last of legalMoves(from.position)) {
    if (isTurn(last) && from.position.variant.family === "spider") continue;
    const position = from.position.after(last);
    const key = likeness(position);
    if (seen.has(key)) continue;
    seen.add(key);
    steps.push({ position, score: scoreOf(position), moves: from.moves + 1, last, from });
  }
  return steps;
}

/**
 * @param {Step} step
 * @returns {Move[]}
 */
function lineTo({ from, last }) {
  return from && last ? [...lineTo(from), last] : [];
}

/**
 * Find the best of the shortest lines that reach a goal.
 * @param {Position} position
 * @param {Goal} isGoal
 * @returns {Found}
 */
function nearest(position, isGoal) {
  const seen = new Set([likeness(position)]);
  /** @type {Step[]} */
  let steps = [{ position, score: scoreOf(position), moves: 0 }];
  while (steps.length > 0) {
    const [best] = steps.filter(isGoal).sort((one, other) => other.score - one.score);
    if (best) return { line: lineTo(best), isComplete: true };
    if (seen.size > NEAR_LIMIT) return { line: null, isComplete: false };
    steps = steps.flatMap((step) => (seen.size > NEAR_LIMIT ? [] : stepsFrom(step, seen)));
  }
  return { line: null, isComplete: seen.size <= NEAR_LIMIT };
}

/**
 * Find some line that reaches a distant goal, by trying the most promising positions first.
 * @param {Position} position
 * @param {Goal} isGoal
 * @param {number} limit
 */
function mostPromising(position, isGoal, limit) {
  const seen = new Set([likeness(position)]);
  /** @type {Map<number, Step[]>} */
  const byPromise = new Map([[0, [{ position, score: 0, moves: 0 }]]]);
  while (byPromise.size > 0 && seen.size < limit) {
    const highest = Math.max(...byPromise.keys());
    const waiting = byPromise.get(highest) ?? [];
    const [from] = waiting.splice(-1);
    if (waiting.length === 0) byPromise.delete(highest);
    for (const step of stepsFrom(from, seen)) {
      if (isGoal(step)) return lineTo(step);
      // Charging for each move keeps the line from wandering.
      const promise = 2 * step.score - step.moves;
      if (!byPromise.has(promise)) byPromise.set(promise, []);
      byPromise.get(promise)?.push(step);
    }
  }
  return null;
}

/**
 * The goal of turning up a card or bettering the score. Every win passes through it.
 * @param {Position} start
 * @returns {Goal}
 */
function gainOn(start) {
  const [score, { faceDown }] = [scoreOf(start), start];
  return (step) => step.score > score || step.position.faceDown < faceDown;
}

/**
 * Spider's next deal, with any moves that it takes to fill the columns first.
 * @param {Position} start
 */
function lineToDeal(start) {
  if (!hasDealLeft(start)) return null;
  /** @type {Goal} */
  const mayDeal = (step) => !fault(step.position, TURN);
  const line = nearest(start, mayDeal).line ?? mostPromising(start, mayDeal, FAR_LIMIT);
  return line && [...line, TURN];
}

/** @param {Position} position */
export function hasDealLeft(position) {
  return position.variant.family === "spider" && position.count([STOCK]) > 0;
}

/** @param {Position} start */
export function usefulLine(start) {
  const isGain = gainOn(start);
  return (
    nearest(start, isGain).line ?? mostPromising(start, isGain, FAR_LIMIT) ?? lineToDeal(start)
  );
}

/** @param {Position} start One with no card face down. */
export function winningLine(start) {
  return mostPromising(start, (step) => step.position.isWon, WIN_LIMIT);
}

/**
 * True only when every position within reach has been looked at, and none is a gain.
 * @param {Position} position
 */
export function isStuck(position) {
  if (position.isWon || hasDealLeft(position)) return false;
  const { line, isComplete } = nearest(position, gainOn(position));
  return !line && isComplete;
}
