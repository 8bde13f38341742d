/** Pieces, moves and themes in words. */

import { capitalised, listed, nounFor } from "../../kit/lib/words.js";
import { givesCheck, givesMate, isCastling, Line } from "./line.js";
import { blank } from "./state.js";

/** @import { Chess, Color, Move, PieceSymbol, Square } from "../../vendor/chess.js/chess.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Record<Color, string>} */
export const SIDES = { w: "White", b: "Black" };

/** @type {Record<PieceSymbol, string>} */
export const PIECES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** Lichess's themes that tell of a puzzle's length, source or result, and not of its idea. */
const DULL_THEME = /^(oneMove|short|long|veryLong|master.*|superGM|advantage|crushing|mate)$/;
const THEMES_IN_CAPTION = 3;

/**
 * `rook on e4`.
 * @param {Chess} chess
 * @param {Square} square
 */
export function pieceOn(chess, square) {
  const piece = chess.get(square);
  return piece ? `${PIECES[piece.type]} on ${square}` : square;
}

/**
 * A move as it would be said aloud: `knight from f3 takes the pawn on e5, check`.
 * @param {Move} move
 */
function spoken(move) {
  const ending = givesMate(move) ? ", checkmate" : givesCheck(move) ? ", check" : "";
  if (isCastling(move)) return `castles ${move.isKingsideCastle() ? "short" : "long"}${ending}`;
  const promotion = move.promotion ? `, promoting to a ${PIECES[move.promotion]}` : "";
  return `${PIECES[move.piece]} from ${move.from} ${arrival(move)}${promotion}${ending}`;
}

/** @param {Move} move */
function arrival(move) {
  if (move.isEnPassant()) return `takes en passant on ${move.to}`;
  return move.captured ? `takes the ${PIECES[move.captured]} on ${move.to}` : `to ${move.to}`;
}

/**
 * `White: rook from e4 to h4, checkmate.`
 * @param {Move} move
 */
export function announced(move) {
  return `${SIDES[move.color]}: ${spoken(move)}.`;
}

/**
 * Where every piece stands, for a player who cannot see the board.
 * @param {Chess} chess
 */
export function positionInWords(chess) {
  const sides = /** @type {Color[]} */ (Object.keys(SIDES)).map((color) => {
    const types = /** @type {PieceSymbol[]} */ (Object.keys(PIECES));
    const groups = types.flatMap((type) => {
      const squares = chess.findPiece({ type, color });
      if (squares.length === 0) return [];
      return `${nounFor(squares.length, PIECES[type])} on ${listed(squares)}`;
    });
    return `${SIDES[color]}: ${groups.join("; ")}.`;
  });
  return sides.join(" ");
}

/**
 * `Back rank mate, mate in 2 · rated 1104`.
 * @param {Puzzle} puzzle
 */
export function caption({ themes, rating }) {
  const ideas = themes
    .filter((theme) => !DULL_THEME.test(theme))
    .slice(0, THEMES_IN_CAPTION)
    .map((theme) => theme.replace(/(?<=[a-z])(?=[A-Z\d])/g, " ").toLowerCase());
  return capitalised([ideas.join(", "), rating && `rated ${rating}`].filter(Boolean).join(" · "));
}

/**
 * `Black has played Qxd4. White to move.`
 * @param {Puzzle} puzzle
 */
export function task(puzzle) {
  const { moves, player } = new Line(puzzle, blank(puzzle));
  return `${SIDES[moves[0].color]} has played ${moves[0].san}. ${SIDES[player]} to move.`;
}
