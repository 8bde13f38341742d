/** The suggested move, and noticing that there is none. */

import { finishingMoves } from "./moves.js";
import { cardPart, topPart } from "./parts.js";
import { FOUNDATIONS, isTurn, STOCK, TURN, WASTE } from "./position.js";
import { isStuck, usefulLine, winningLine } from "./search.js";
import { changesFor, playedOut } from "./state.js";
import { cardName, journey, pileName } from "./wording.js";

/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Move, Position, Puzzle } from "./position.js" */

/**
 * What is left of the last line suggested, from each position along it. A line may lose ground
 * before it gains, and a fresh search from the middle would then suggest going straight back.
 * @type {Map<string, Move[]>}
 */
const planned = new Map();

/** @param {Position} position */
const keyOf = ({ variant, piles, hidden }) => JSON.stringify([variant, piles, hidden]);

/** @param {Position} start */
function lineFrom(start) {
  const known = planned.get(keyOf(start));
  if (known) return known;
  const win = start.variant.family === "freecell" ? winningLine(start) : null;
  const line = win ?? usefulLine(start) ?? [];
  planned.clear();
  let position = start;
  for (const [index, move] of line.entries()) {
    planned.set(keyOf(position), line.slice(index));
    position = position.after(move);
  }
  return line;
}

/**
 * What a line is for: its name as a hint's rule, and the words that follow "to".
 * @param {Position} start
 * @param {Move[]} line
 */
function aimOf(start, line) {
  const end = line.reduce((position, move) => position.after(move), start);
  const isSpider = start.variant.family === "spider";
  const uncovered = end.columns.find((column) => end.hidden[column] < start.hidden[column]);
  const emptied = end.columns.find((column) => !end.count([column]) && start.count([column]));
  const isHomeward = end.count(FOUNDATIONS) > start.count(FOUNDATIONS);
  if (end.isWon) return ["win", "win the game"];
  if (isSpider && line.some(isTurn)) return ["fill", "fill every column, so that you can deal"];
  if (isSpider && isHomeward) return ["complete", "complete a run from king to ace"];
  if (uncovered) return ["uncover", `turn up a card in ${pileName(uncovered)}`];
  if (isHomeward) return ["home", "build up the foundations"];
  if (end.count([STOCK, WASTE]) < start.count([STOCK, WASTE])) {
    return ["waste", "bring a card from the waste into play"];
  }
  if (emptied) return ["empty", `empty ${pileName(emptied)}`];
  return ["tidy", isSpider ? "put more cards in order" : "free lower cards and cells"];
}

/** @typedef {Omit<Hint, "changes"> & {moves: Move[]}} Advice */

/**
 * @param {Position} position
 * @param {Move[]} line
 * @returns {Advice}
 */
function adviseMove(position, line) {
  const [move] = line;
  const [source, target, cards] = move;
  const [rule, aim] = aimOf(position, line);
  const why = line.length > 1 ? `, the first of ${line.length} moves to` : ", to";
  return {
    rule,
    text: `Move ${journey(position, move)}${why} ${aim}.`,
    reasons: position.piles[source].slice(-cards).map(cardPart),
    targets: [topPart(position, target)],
    moves: [move],
  };
}

/**
 * @param {Position} position
 * @param {Move[]} line
 * @returns {Advice}
 */
function adviseTurning(position, line) {
  const lit = { reasons: [], targets: [topPart(position, STOCK)] };
  if (position.variant.family === "spider") {
    const text = "Nothing more is to be gained on the table, so deal a new row from the stock.";
    return { ...lit, rule: "deal", text, moves: [TURN] };
  }
  const moves = line.slice(
    0,
    line.findIndex((move) => !isTurn(move)),
  );
  const reached = moves.reduce((each, move) => each.after(move), position).card(WASTE);
  const times = ["once", "twice"][moves.length - 1] ?? `${moves.length} times`;
  const text = `Turn the stock ${times}, to reach the ${cardName(reached)}.`;
  return { ...lit, rule: "draw", text, moves };
}

/**
 * @param {Position} position
 * @returns {Advice | null}
 */
function advise(position) {
  const moves = finishingMoves(position);
  if (moves) {
    const text = "Every card can now go to its foundation in turn, and the game is won.";
    const targets = FOUNDATIONS.map((pile) => topPart(position, pile));
    return { rule: "finish", text, reasons: [], targets, moves };
  }
  const line = lineFrom(position);
  if (line.length === 0) return null;
  return isTurn(line[0]) ? adviseTurning(position, line) : adviseMove(position, line);
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function suggestion(puzzle, state) {
  const { position, made } = playedOut(puzzle, state);
  const advice = advise(position);
  if (!advice) return null;
  const { moves, ...hint } = advice;
  return { ...hint, changes: changesFor(made, moves) };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function isDeadEnd(puzzle, state) {
  return isStuck(playedOut(puzzle, state).position);
}
