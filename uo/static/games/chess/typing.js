/** Reading a typed move, in any of the ways that players write one. */

import { isCastling } from "./line.js";
import { KING_TO_ROOK } from "./rules.js";

/** @import { Move } from "../../vendor/chess.js/chess.js" */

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
 * Drop the marks that a player may or may not write.
 * @param {string} text
 */
function bare(text) {
  return text.replace(/^\s*\d+\.+|e\.?p\.?\s*$|[\sxX:=+#!?–-]/g, "").replaceAll("0", "O");
}

/** @param {Move} move */
function spellings(move) {
  const { from, to } = move;
  if (isCastling(move)) {
    const kingToRook = Object.keys(KING_TO_ROOK).filter((way) => KING_TO_ROOK[way][1] === move.lan);
    return [bare(move.san), move.lan, ...kingToRook];
  }
  const letter = move.piece.toUpperCase();
  const starts =
    move.piece === "p"
      ? [from, move.captured ? from[0] : ""]
      : [from, letter, letter + from[0], letter + from[1], letter + from];
  const ends = move.promotion ? [to, to + move.promotion.toUpperCase(), to + move.promotion] : [to];
  return starts.flatMap((start) => ends.map((end) => start + end));
}
