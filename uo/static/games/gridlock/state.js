/**
 * The board's state: a number for each move made so far, and 0 for one that was taken back.
 * A move's number is `11 * letter + cells + 6`, where A is letter 0.
 */

import { LETTERS, SIDE } from "./lot.js";
import { replay } from "./rules.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Move, Puzzle } from "./lot.js" */

const DISTANCES = 2 * SIDE - 1;

/** @param {Move} move */
function encode([letter, cells]) {
  return DISTANCES * LETTERS.indexOf(letter) + cells + SIDE;
}

/**
 * @param {number} number
 * @returns {Move}
 */
function decode(number) {
  const letter = Math.floor((number - 1) / DISTANCES);
  return [LETTERS.charAt(letter), number - DISTANCES * letter - SIDE];
}

/** @returns {State} */
export function blank() {
  return [];
}

/**
 * @param {Puzzle} _puzzle
 * @param {State} state
 */
export function answerOf(_puzzle, state) {
  const takenBack = state.findIndex((number) => number < 1);
  return state.slice(0, takenBack < 0 ? undefined : takenBack).map(decode);
}

/**
 * @param {Puzzle} _puzzle
 * @param {Move[]} answer
 */
export function stateOf(_puzzle, answer) {
  return answer.map(encode);
}

/**
 * The moves that stand, and the lot as they leave it.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function playedOut(puzzle, state) {
  const moves = answerOf(puzzle, state);
  const { lot, made } = replay(puzzle, moves);
  return { lot, moves: moves.slice(0, made) };
}

/**
 * Add a slide to the moves so far. More of the last car's slide is still one move, and none at
 * all if that puts the car back.
 * @param {Move[]} moves
 * @param {Move} move
 * @returns {Change[]}
 */
export function changesFor(moves, [letter, cells]) {
  const last = moves.at(-1);
  if (last?.[0] !== letter) return [[moves.length, encode([letter, cells])]];
  const together = last[1] + cells;
  return [[moves.length - 1, together === 0 ? 0 : encode([letter, together])]];
}
