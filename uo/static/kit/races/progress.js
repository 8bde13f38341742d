/** How full a board is. It is worked out from the clues, so it tells nobody what is right. */

/** @import { Game, State } from "../game.js" */

/** A full bar is kept for a right answer. */
const FULLEST = 99;

/**
 * @param {Game} game
 * @param {unknown} puzzle
 * @param {State} state
 * @returns {number} A whole percentage.
 */
export function percentFilled(game, puzzle, state) {
  const share = game.progress?.(puzzle, state) ?? shareOfZerosFilled(game.blank(puzzle), state);
  return Math.min(FULLEST, Math.round(100 * share) || 0);
}

/**
 * @param {State} blank
 * @param {State} state
 */
function shareOfZerosFilled(blank, state) {
  const open = state.filter((_, index) => blank[index] === 0);
  return open.filter(Boolean).length / open.length;
}
