/** Reading a typed move, in any of the ways that players write one. */

import { isCastling } from "./line.js";
import { KING_TO_ROOK } from "./rules.js";

/** @import { Move } from "../../vendor/chess.js/chess.js" */

// Books print the white figurines for both sides, so a figurine's colour says nothing.
const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
const LETTERS = "KQRBNP";

/**
 * List the legal moves that `typed` could mean. Case matters only where it tells two moves
 * apart, as it does a bishop's `Bxc4` from a pawn's `bxc4`.
 * @param {string} typed
 * @param {Move[]} legal
 */
export function movesMeant(typed, legal) {
  const text = bare(typed);
  const exact = legal.filter((move) => spellings(move).includes(text));
  if (exact.length > 0) return exact;
  const folded = text.toLowerCase();
  return legal.filter((move) => spellings(move).some((way) => way.toLowerCase() === folded));
}

/**
 * Spell figurines as letters, and drop the marks that a player may or may not write.
 * @param {string} text
 */
function bare(text) {
  return text
    .normalize("NFKC")
    .replace(/[♔-♟]/g, (figurine) => LETTERS[FIGURINES.indexOf(figurine) % LETTERS.length])
    .replace(/^\s*\d+\s*\.+|e\.?p\./gi, "")
    .replace(/[^\p{Letter}\p{Number}]|x/giu, "")
    .replace(/(ep|ch|check|checkmate|mate)$/i, "")
    .replaceAll("0", "O");
}

/** @param {Move} move */
function spellings(move) {
  const { from, to } = move;
  if (isCastling(move)) {
    const kingToRook = Object.keys(KING_TO_ROOK).filter((way) => KING_TO_ROOK[way][1] === move.lan);
    const squares = [move.lan, ...kingToRook];
    return [
      bare(move.san),
      ...squares,
      ...squares.flatMap((way) => [`K${way}`, `K${way.slice(2)}`]),
    ];
  }
  const letter = move.piece.toUpperCase();
  const starts = [from, letter, letter + from[0], letter + from[1], letter + from];
  if (move.piece === "p") starts.push(move.captured ? from[0] : "");
  const ends = move.promotion ? [to, to + move.promotion.toUpperCase(), to + move.promotion] : [to];
  return starts.flatMap((start) => ends.map((end) => start + end));
}
