/** Hints: which piece to move and the idea behind it, leaving the player to find the square. */

import { listed } from "../../kit/lib/words.js";
import { Chess } from "../../vendor/chess.js/chess.js";
import { givesCheck, givesMate, isCastling, Line } from "./line.js";
import { encode, SQUARES, stateOf } from "./state.js";
import { pieceOn } from "./wording.js";

/** @import { Color, Move, PieceSymbol, Square } from "../../vendor/chess.js/chess.js" */
/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/**
 * The move to find, with all that an explanation can draw on.
 * @typedef {object} Moment
 * @property {Move} move
 * @property {Move} [reply]
 * @property {Move} [followUp] The player's move after that.
 * @property {Chess} before
 * @property {Chess} after
 * @property {Color} opponent
 * @property {Square} king The opponent's.
 * @property {string} mover `rook on e4`.
 */

/** @typedef {(moment: Moment) => {text: string, reasons: Square[]} | null} Idea */

/** @type {Record<PieceSymbol, number>} */
const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 100 };

/** @type {Idea} */
function checkmate({ move, mover, king }) {
  if (!givesMate(move)) return null;
  return {
    text: `Move your ${mover} so that the king on ${king} has no way out.`,
    reasons: [king],
  };
}

/** @type {Idea} */
function outOfCheck({ move, mover, before, opponent }) {
  if (!before.inCheck()) return null;
  const [king] = before.findPiece({ type: "k", color: move.color });
  const checkers = before.attackers(king, opponent);
  const text = `You are in check from ${theirs(before, checkers)}. Answer it with your ${mover}.`;
  return { text, reasons: checkers };
}

/** @type {Idea} */
function promotion({ move, mover }) {
  if (!move.promotion) return null;
  const warning = move.promotion === "q" ? "" : " A queen is not always the best choice.";
  return { text: `Your ${mover} can promote.${warning}`, reasons: [] };
}

/** @type {Idea} */
function discoveredCheck({ move, mover, after, king }) {
  const checkers = after.attackers(king, move.color);
  const hidden = checkers.find((square) => square !== move.to);
  if (!hidden || isCastling(move)) return null;
  const both = checkers.length > 1 ? ", and can give check itself: a double check" : "";
  const text = `Your ${mover} can uncover a check from your ${pieceOn(after, hidden)}${both}.`;
  return { text, reasons: [hidden, king] };
}

/** @type {Idea} */
function sacrifice({ move, mover, reply, followUp, after }) {
  const gain = move.captured ? WORTH[move.captured] : 0;
  if (reply?.to !== move.to || !followUp || gain >= WORTH[move.piece]) return null;
  const taker = pieceOn(after, reply.from);
  const avenger = pieceOn(after, followUp.from);
  const text = `Sacrifice your ${mover}. Once their ${taker} takes it, your ${avenger} has its chance.`;
  return { text, reasons: [reply.from] };
}

/** @type {Idea} */
function fork(moment) {
  const { move, mover, followUp, after } = moment;
  const victims = threatened(moment);
  if (victims.length < 2 || followUp?.from !== move.to || !followUp.captured) return null;
  return { text: `Your ${mover} can attack ${theirs(after, victims)} at once.`, reasons: victims };
}

/** @type {Idea} */
function capture({ move, mover, before, after, opponent }) {
  if (move.isEnPassant()) return { text: `Your ${mover} can take en passant.`, reasons: [] };
  if (!move.captured) return null;
  const victim = pieceOn(before, move.to);
  const text = after.isAttacked(move.to, opponent)
    ? `Their ${victim} is defended, but see what follows if your ${mover} takes it.`
    : `Nothing defends their ${victim}, and your ${mover} attacks it.`;
  return { text, reasons: [move.to] };
}

/** @type {Idea} */
function forcingCheck({ move, mover, king }) {
  if (!givesCheck(move)) return null;
  return { text: `A check leaves them few replies. Find one with your ${mover}.`, reasons: [king] };
}

/** @type {Idea} */
function threat(moment) {
  const victims = threatened(moment);
  if (victims.length === 0) return null;
  const text = `Find a square from which your ${moment.mover} attacks ${theirs(moment.after, victims)}.`;
  return { text, reasons: victims };
}

/** @type {Idea} */
function quietMove({ mover }) {
  return {
    text: `Neither a check nor a capture: find a better square for your ${mover}.`,
    reasons: [],
  };
}

/** The most telling idea first. The last fits any move that is left. */
const IDEAS = Object.entries({
  checkmate,
  "out-of-check": outOfCheck,
  promotion,
  "discovered-check": discoveredCheck,
  sacrifice,
  fork,
  capture,
  check: forcingCheck,
  threat,
  "quiet-move": quietMove,
});

/**
 * The pieces, pawns aside, that the moved piece attacks and could win.
 * @param {Moment} moment
 */
function threatened({ move, after, opponent }) {
  return SQUARES.filter((square) => {
    const piece = after.get(square);
    if (piece?.color !== opponent || piece.type === "p") return false;
    if (!after.attackers(square, move.color).includes(move.to)) return false;
    return WORTH[piece.type] > WORTH[move.piece] || !after.isAttacked(square, opponent);
  });
}

/**
 * @param {Chess} chess
 * @param {Square[]} squares
 */
function theirs(chess, squares) {
  return `their ${listed(squares.map((square) => pieceOn(chess, square)))}`;
}

/**
 * @param {Move[]} rest The line from the move to find onwards.
 * @returns {Moment}
 */
function momentOf([move, reply, followUp]) {
  const [before, after] = [new Chess(move.before), new Chess(move.after)];
  const opponent = after.turn();
  const [king] = after.findPiece({ type: "k", color: opponent });
  const mover = pieceOn(before, move.from);
  return { move, reply, followUp, before, after, opponent, king, mover };
}

/** @param {Square} square */
export function squarePart(square) {
  return `square:${square}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function deduction(puzzle, state, answer) {
  const line = new Line(puzzle, state);
  if (line.isOver) return null;
  const rest = new Line(puzzle, stateOf(puzzle, answer)).moves.slice(line.moves.length);
  const moment = momentOf(rest);
  const goal = rest.some(givesMate) ? `It is mate in ${answer.length - line.turn}: ` : "";
  for (const [rule, idea] of IDEAS) {
    const found = idea(moment);
    if (!found) continue;
    return {
      rule,
      text: goal ? goal + found.text[0].toLowerCase() + found.text.slice(1) : found.text,
      reasons: found.reasons.map(squarePart),
      targets: [squarePart(moment.move.from)],
      changes: [[line.turn, encode(moment.move.lan)]],
    };
  }
  return null;
}
