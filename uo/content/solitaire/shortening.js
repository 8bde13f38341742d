/** Taking the detours out of a win, so that it is worth watching. */

import { isTurn } from "../../static/games/solitaire/position.js";
import { replay } from "../../static/games/solitaire/rules.js";

/** @import { Move, Position, Puzzle } from "../../static/games/solitaire/position.js" */

/**
 * Wherever cards move twice and once would do, or they only come back, leave out the spare moves.
 * @param {Puzzle} puzzle
 * @param {Move[]} win
 * @returns {Move[]}
 */
export function shortened(puzzle, win) {
  const moves = [...win];
  const { positions } = replay(puzzle, moves);
  for (let first = moves.length - 1; first >= 0; first--) {
    const second = nextMoveOfSameCards(positions, moves, first);
    if (second < 0) continue;
    for (const shortcut of shortcuts(moves.slice(first, second + 1))) {
      const { positions: passed, broken } = replay(
        { ...puzzle, start: positions[first] },
        shortcut,
      );
      if (broken || !isSame(passed[shortcut.length], positions[second + 1])) continue;
      moves.splice(first, second + 1 - first, ...shortcut);
      positions.splice(first, second + 2 - first, ...passed);
      break;
    }
  }
  return moves.length < win.length ? shortened(puzzle, moves) : moves;
}

/**
 * @param {Position[]} positions
 * @param {Move[]} moves
 * @param {number} first
 * @returns {number} Its place in the list, or -1.
 */
function nextMoveOfSameCards(positions, moves, first) {
  if (isTurn(moves[first])) return -1;
  const [source, target, cards] = moves[first];
  const card = positions[first].card(source, cards);
  return moves.findIndex(
    ([from, , count], place) =>
      place > first && from === target && positions[place].card(from, count) === card,
  );
}

/**
 * The ways to make one move, or none, of the first and last of these. They may not be legal.
 * @param {Move[]} moves
 * @returns {Move[][]}
 */
function shortcuts(moves) {
  const [[source, via, cards], [, target, laterCards]] = [moves[0], moves[moves.length - 1]];
  const between = moves.slice(1, -1);
  // Whatever was built on the cards in the meantime has to find them in their other place.
  const builtAt = (/** @type {number} */ pile) =>
    between.map(
      ([one, other, count]) =>
        /** @type {Move} */ ([one === via ? pile : one, other === via ? pile : other, count]),
    );
  if (source === target) return [builtAt(source)];
  return [
    [[source, target, cards], ...builtAt(target)],
    [...builtAt(source), [source, target, laterCards]],
  ];
}

/**
 * @param {Position} one
 * @param {Position} other
 */
function isSame(one, other) {
  return JSON.stringify([one.piles, one.hidden]) === JSON.stringify([other.piles, other.hidden]);
}
