/**
 * The board's state: a number for each move made so far, and 0 for one that was taken back.
 * A move's number is `1 + source + 20 * target + 400 * cards`.
 */

import { PILES } from "./position.js";
import { replay } from "./rules.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Move, Position, Puzzle } from "./position.js" */

/** @param {Move} move */
function encode([source, target, cards]) {
  return 1 + source + PILES * (target + PILES * cards);
}

/**
 * @param {number} number
 * @returns {Move}
 */
export function decode(number) {
  const rest = Math.floor((number - 1) / PILES);
  return [(number - 1) % PILES, rest % PILES, Math.floor(rest / PILES)];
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
  return (takenBack < 0 ? state : state.slice(0, takenBack)).map(decode);
}

/**
 * @param {Puzzle} _puzzle
 * @param {Move[]} answer
 */
export function stateOf(_puzzle, answer) {
  return answer.map(encode);
}

/**
 * By puzzle, the state that was last played out. The next is mostly the same, but for its end.
 * @type {WeakMap<Puzzle, {state: State, positions: Position[]}>}
 */
const lastPlayed = new WeakMap();

/**
 * Play a state out: every position so far, the last of them, and how many moves led there.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function playedOut(puzzle, state) {
  const last = lastPlayed.get(puzzle) ?? { state: [], positions: replay(puzzle, []).positions };
  let same = 0;
  while (same < last.positions.length - 1 && state[same] === last.state[same]) same++;
  const rest = replay(
    { ...puzzle, start: last.positions[same] },
    answerOf(puzzle, state.slice(same)),
  );
  const positions = [...last.positions.slice(0, same), ...rest.positions];
  lastPlayed.set(puzzle, { state: [...state], positions });
  const made = positions.length - 1;
  return { positions, position: positions[made], made };
}

/**
 * @param {number} made How many moves have been made.
 * @param {Move[]} moves
 * @returns {Change[]}
 */
export function changesFor(made, moves) {
  return moves.map((move, index) => [made + index, encode(move)]);
}
