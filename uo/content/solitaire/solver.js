/**
 * Looking for a win, best position first. It gives up after a count of positions and not after a
 * time, so a deal gets the same verdict on every machine.
 */

import { rankOf } from "../../static/games/solitaire/cards.js";
import { legalMoves, movesOf, spareMoves } from "../../static/games/solitaire/moves.js";
import {
  CELLS,
  FOUNDATIONS,
  homeOf,
  isTurn,
  Position,
  STOCK,
  TURN,
  WASTE,
} from "../../static/games/solitaire/position.js";
import { fault } from "../../static/games/solitaire/rules.js";
import { hasDealLeft } from "../../static/games/solitaire/search.js";
import { fingerprint, workLeft } from "./appraisal.js";

/** @import { Move, Puzzle } from "../../static/games/solitaire/position.js" */

/**
 * @typedef {object} Step
 * @property {Position} position
 * @property {Step | null} from
 * @property {Move[]} moves What leads here from there.
 * @property {number} spent The points that all the moves so far have cost.
 * @property {number} rank Those and the work left. The lowest is tried first.
 */

/**
 * How many positions a round of the search may try. Spider has a round before each of its deals.
 * Every game has a last round, which must reach the win, and so may try more.
 * @type {Record<string, number>}
 */
const LIMITS = {
  "klondike-1": 400,
  "klondike-3": 250,
  freecell: 1000,
  "spider-1": 50,
  "spider-2": 150,
  "spider-4": 500,
};
const LAST_ROUND_FACTOR = 2;

/** The best of a round's positions, as a share of its limit, are dealt on to begin the next. */
const SHARE_DEALT_ON = 0.2;

// Charging for each move keeps a line from wandering.
const MOVE_POINTS = { klondike: 2, freecell: 4, spider: 2 };
const TURN_POINTS = 1;

/**
 * @param {Puzzle} puzzle
 * @returns {Move[] | null} Null says only that no win was found.
 */
export function solve(puzzle) {
  const limit = LIMITS[puzzle.variant];
  let starts = [stepTo(Position.dealt(puzzle), null, [])];
  while (starts.length > 0) {
    const isLastRound = !hasDealLeft(starts[0].position);
    const tried = explore(starts, isLastRound ? limit * LAST_ROUND_FACTOR : limit);
    const last = tried[tried.length - 1];
    if (last.position.isWon) return lineTo(last);
    if (isLastRound) break;
    starts = tried
      .sort(byRank)
      .slice(0, limit * SHARE_DEALT_ON)
      .flatMap(dealFrom);
  }
  return null;
}

/**
 * List the steps that were tried, in order. A win ends the list.
 * @param {Step[]} starts
 * @param {number} limit
 */
function explore(starts, limit) {
  const frontier = new Frontier();
  for (const start of starts) frontier.add(start);
  const seen = new Set(starts.map(({ position }) => fingerprint(position)));
  const tried = [];
  for (let from = frontier.take(); from && tried.length < limit; from = frontier.take()) {
    tried.push(from);
    if (from.position.isWon) break;
    for (const [position, moves] of playsFrom(from.position)) {
      const print = fingerprint(position);
      if (seen.has(print)) continue;
      seen.add(print);
      frontier.add(stepTo(position, from, moves));
    }
  }
  return tried;
}

/** The steps that wait to be tried. Of equal ranks, the newest comes first. */
class Frontier {
  /** @type {Step[][]} */
  #byRank = [];
  #lowest = 0;

  /** @param {Step} step */
  add(step) {
    while (this.#byRank.length <= step.rank) this.#byRank.push([]);
    this.#byRank[step.rank].push(step);
    this.#lowest = Math.min(this.#lowest, step.rank);
  }

  take() {
    while (this.#byRank[this.#lowest]?.length === 0) this.#lowest++;
    return this.#byRank[this.#lowest]?.pop();
  }
}

/**
 * @param {Position} position
 * @param {Step | null} from
 * @param {Move[]} moves
 * @returns {Step}
 */
function stepTo(position, from, moves) {
  const price = MOVE_POINTS[position.variant.family];
  const cost = moves.reduce((sum, move) => sum + (isTurn(move) ? TURN_POINTS : price), 0);
  const spent = (from?.spent ?? 0) + cost;
  return { position, from, moves, spent, rank: spent + workLeft(position) };
}

/** @type {(one: Step, other: Step) => number} */
const byRank = (one, other) => one.rank - other.rank;

/**
 * @param {Step} step
 * @returns {Move[]}
 */
function lineTo({ from, moves }) {
  return from ? [...lineTo(from), ...moves] : moves;
}

/** @typedef {[Position, Move[]]} Play Where some moves lead, and the moves. */

/**
 * @param {Position} position
 * @returns {Play[]}
 */
function playsFrom(position) {
  const { family } = position.variant;
  const spare = family === "spider" ? [] : spareMoves(position);
  if (spare.length > 0) return [[spare.reduce((each, move) => each.after(move), position), spare]];
  return [
    ...tableMoves(position).map((move) => /** @type {Play} */ ([position.after(move), [move]])),
    ...(family === "klondike" ? playsFromStock(position) : []),
  ];
}

/**
 * The moves of cards in sight that are worth trying. One empty column stands for them all.
 * @param {Position} position
 */
function tableMoves(position) {
  const gap = position.columns.find((column) => position.piles[column].length === 0);
  return legalMoves(position).filter(([source, target, cards]) => {
    if (source === STOCK || FOUNDATIONS.includes(source)) return false;
    const isIntoGap = position.columns.includes(target) && position.piles[target].length === 0;
    if (isIntoGap && target !== gap) return false;
    if (cards === position.runLength(source) || FOUNDATIONS.includes(target)) return true;
    return isWorthSplitting(position, [source, target, cards]);
  });
}

/**
 * Part of a run is moved only to make a longer one in Spider, and elsewhere to a free cell or off a
 * card that can go home.
 * @param {Position} position
 * @param {Move} move
 */
function isWorthSplitting(position, [source, target, cards]) {
  if (position.variant.family === "spider") {
    const joins =
      position.count([target]) > 0 &&
      position.continues(position.card(target), position.card(source, cards));
    return joins && position.runLength(target) + cards > position.runLength(source);
  }
  if (CELLS.includes(target)) return true;
  const bared = position.card(source, cards + 1);
  return position.count([homeOf(bared)]) === rankOf(bared);
}

/**
 * Turning Klondike's stock is never tried for its own sake, but only to play the card that it shows.
 * @param {Position} start
 */
function playsFromStock(start) {
  /** @type {Play[]} */
  const plays = [];
  /** @type {Move[]} */
  const turns = [];
  const reached = new Set([start.count([WASTE])]);
  for (let position = start; !fault(position, TURN); ) {
    position = position.after(TURN);
    turns.push(TURN);
    const drawn = position.count([WASTE]);
    if (reached.has(drawn)) break;
    reached.add(drawn);
    for (const move of drawn > 0 ? movesOf(position, WASTE, 1) : []) {
      plays.push([position.after(move), [...turns, move]]);
    }
  }
  return plays;
}

/**
 * Spider's next deal, once any empty columns have been filled at the least loss.
 * @param {Step} from
 * @returns {Step[]} One, or none if the columns cannot be filled.
 */
function dealFrom(from) {
  const { position } = from;
  if (!fault(position, TURN)) return [stepTo(position.after(TURN), from, [TURN])];
  const [best] = legalMoves(position)
    .filter(
      ([source, target, cards]) =>
        position.count([target]) === 0 && cards < position.count([source]),
    )
    .map((move) => stepTo(position.after(move), from, [move]))
    .sort(byRank);
  return best ? dealFrom(best) : [];
}
