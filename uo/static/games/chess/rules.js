/** Judging a player's moves against a puzzle's line, as strings. */

/**
 * @typedef {object} Puzzle
 * @property {string} id Lichess's.
 * @property {string} fen The position before the opponent's move that sets the puzzle.
 * @property {string[]} line Both sides' moves in UCI, from that move to the player's last.
 * @property {string[][]} mates For each of the player's turns, checkmates that are not in the line.
 * @property {number} rating
 * @property {string[]} themes
 */

/** @typedef {string[]} Answer The player's moves in UCI. */

const UCI = /^[a-h][1-8][a-h][1-8][qrbn]?$/;
const CASTLING_FIELD = 2;

/**
 * Castling written as the king taking its rook: the right that it needs, and its usual spelling.
 * @type {Record<string, [string, string]>}
 */
export const KING_TO_ROOK = {
  e1h1: ["K", "e1g1"],
  e1a1: ["Q", "e1c1"],
  e8h8: ["k", "e8g8"],
  e8a8: ["q", "e8c8"],
};

/**
 * Read `e1h1` as `e1g1`, but only while it is the king that stands on e1.
 * @param {Puzzle} puzzle
 * @param {number} ply
 * @param {string} move
 */
function usualSpelling(puzzle, ply, move) {
  if (!Object.hasOwn(KING_TO_ROOK, move)) return move;
  const [right, usual] = KING_TO_ROOK[move];
  const kingBeganThere = puzzle.fen.split(" ")[CASTLING_FIELD].includes(right);
  const home = move.slice(0, 2);
  const kingHasLeft = puzzle.line.slice(0, ply).some((earlier) => earlier.startsWith(home));
  return kingBeganThere && !kingHasLeft ? usual : move;
}

/**
 * @param {Puzzle} puzzle
 * @param {unknown[]} answer
 * @returns {string | null}
 */
export function check(puzzle, answer) {
  const turns = puzzle.mates.length;
  const areMoves = answer.every((move) => typeof move === "string" && UCI.test(move));
  if (!areMoves || answer.length > turns) return "shape";
  for (const [turn, written] of answer.entries()) {
    const ply = 2 * turn + 1;
    const move = usualSpelling(puzzle, ply, String(written));
    if (puzzle.mates[turn].includes(move) && turn === answer.length - 1) return null;
    if (move !== puzzle.line[ply]) return "wrong-move";
  }
  return answer.length === turns ? null : "unfinished";
}
