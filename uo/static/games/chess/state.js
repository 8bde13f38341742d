/**
 * The board's state: a number for each of the player's moves, 0 until it is played.
 * A move is `start + 64 * end + 4096 * promotion`, with a1 as square 0, b1 as 1 and h8 as 63.
 */

/** @import { Square } from "../../vendor/chess.js/chess.js" */
/** @import { State } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

export const SQUARES = /** @type {Square[]} */ (
  [..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank))
);
const PROMOTIONS = ["", "q", "r", "b", "n"];
const MOVE_NUMBERS = SQUARES.length ** 2 * PROMOTIONS.length;

/** @param {string} move In UCI. */
export function encode(move) {
  const [start, end] = [0, 2].map((at) => SQUARES.findIndex((name) => move.startsWith(name, at)));
  return start + SQUARES.length * (end + SQUARES.length * PROMOTIONS.indexOf(move.slice(4)));
}

/** @param {number} number */
function decode(number) {
  const rest = Math.floor(number / SQUARES.length);
  const promotion = Math.floor(rest / SQUARES.length);
  return SQUARES[number % SQUARES.length] + SQUARES[rest % SQUARES.length] + PROMOTIONS[promotion];
}

/** @param {Puzzle} puzzle */
export function blank(puzzle) {
  return puzzle.mates.map(() => 0);
}

/**
 * @param {Puzzle} _puzzle
 * @param {State} state
 * @returns {Answer}
 */
export function answerOf(_puzzle, state) {
  const unplayed = state.findIndex((number) => number < 1 || number >= MOVE_NUMBERS);
  return (unplayed < 0 ? state : state.slice(0, unplayed)).map(decode);
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function stateOf(puzzle, answer) {
  return puzzle.mates.map((_, turn) => (turn < answer.length ? encode(answer[turn]) : 0));
}
