/** Which moves are legal, and whether a list of them frees the red car. */

import { after, blockers, indexOf, isSolved, pathOf, readLot, SIDE } from "./lot.js";

/** @import { Lot, Puzzle } from "./lot.js" */

/**
 * Name the rule that a move would break.
 * @param {Lot} lot
 * @param {unknown} move
 */
function fault(lot, move) {
  if (!Array.isArray(move) || move.length !== 2) return "shape";
  const [letter, cells] = move;
  const isDistance = Number.isInteger(cells) && cells !== 0 && Math.abs(cells) < SIDE;
  if (typeof letter !== "string" || !isDistance) return "shape";
  const index = indexOf(lot, letter);
  if (index < 0) return "no-such-car";
  if (pathOf(lot, index, cells).length < Math.abs(cells)) return "off-the-lot";
  return blockers(lot, index, cells).length > 0 ? "blocked" : null;
}

/**
 * Play moves as far as they are legal: the lot then, how many were made, and what the next broke.
 * @param {Puzzle} puzzle
 * @param {any[]} moves
 */
export function replay(puzzle, moves) {
  let lot = readLot(puzzle.lot);
  for (const [made, move] of moves.entries()) {
    const broken = fault(lot, move);
    if (broken) return { lot, made, broken };
    lot = after(lot, move);
  }
  return { lot, made: moves.length, broken: null };
}

/**
 * Name the first illegal move by its number, counting from 1.
 * @param {Puzzle} puzzle
 * @param {unknown[]} answer
 */
export function check(puzzle, answer) {
  const { lot, made, broken } = replay(puzzle, answer);
  if (broken) return `move ${made + 1}: ${broken}`;
  return isSolved(lot) ? null : "unfinished";
}
