/**
 * The board's state: a number for each step made so far, and 0 for one that was taken back.
 *
 * A step's number is `1 + first + 6 * second + 36 * sign`, where `first` and `second` are places on
 * the board. Its result takes the second place, and leaves the first empty.
 */

import { fault, resultOf, SIGNS, TILES } from "./rules.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle, Sign, Step } from "./rules.js" */

/**
 * A step as the board makes it, from the places of its two numbers.
 * @typedef {{first: number, sign: Sign, second: number}} Move
 *
 * @typedef {object} Position
 * @property {number[]} tiles The number in each place, or `EMPTY`.
 * @property {Move[]} moves
 * @property {Step[]} steps The same moves, in numbers.
 */

export const EMPTY = 0;

/** @param {Move} move */
export function encode({ first, sign, second }) {
  return 1 + first + TILES * (second + TILES * SIGNS.indexOf(sign));
}

/**
 * @param {number} number
 * @returns {Move}
 */
export function decode(number) {
  const rest = Math.floor((number - 1) / TILES);
  return {
    first: (number - 1) % TILES,
    sign: SIGNS[Math.floor(rest / TILES)],
    second: rest % TILES,
  };
}

/**
 * @param {number[]} tiles
 * @param {Move} move
 * @returns {Step}
 */
export function stepOf(tiles, { first, sign, second }) {
  return [tiles[first], sign, tiles[second]];
}

/**
 * @param {number[]} tiles
 * @param {Move} move
 */
function after(tiles, move) {
  return tiles.with(move.first, EMPTY).with(move.second, resultOf(stepOf(tiles, move)));
}

/**
 * Play a state out, up to the first step that no board would make.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function positionOf(puzzle, state) {
  /** @type {Position} */
  const position = { tiles: puzzle.numbers, moves: [], steps: [] };
  for (const move of state.map(decode)) {
    const step = stepOf(position.tiles, move);
    if (!step.every(Boolean) || move.first === move.second || fault(step)) break;
    position.tiles = after(position.tiles, move);
    position.moves.push(move);
    position.steps.push(step);
  }
  return position;
}

/**
 * Find the places of some steps' numbers, as the steps are made in turn.
 * @param {number[]} tiles
 * @param {Step[]} steps
 * @returns {Move[]}
 */
export function movesFor(tiles, steps) {
  let left = tiles;
  return steps.map(([a, sign, b]) => {
    const first = left.indexOf(a);
    const move = { first, sign, second: left.with(first, EMPTY).indexOf(b) };
    left = after(left, move);
    return move;
  });
}

/**
 * @param {Position} position
 * @param {Move[]} moves
 * @returns {Change[]}
 */
export function making(position, moves) {
  return moves.map((move, index) => [position.moves.length + index, encode(move)]);
}

/**
 * @param {Position} position
 * @param {number} kept How many of its steps stay.
 * @returns {Change[]}
 */
export function takingBack(position, kept) {
  return position.moves.slice(kept).map((_, index) => [kept + index, 0]);
}

/** @returns {State} */
export function blank() {
  return [];
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function answerOf(puzzle, state) {
  return positionOf(puzzle, state).steps;
}

/**
 * @param {Puzzle} puzzle
 * @param {Step[]} answer
 */
export function stateOf(puzzle, answer) {
  return movesFor(puzzle.numbers, answer).map(encode);
}
