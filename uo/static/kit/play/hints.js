/** Asking a game for its hint, and showing one on a board. */

import { lightUp } from "../board/parts.js";

/** @import { Made } from "../engine/interface.js" */
/** @import { Game, Hint, State } from "../game.js" */

/**
 * A wrong entry comes first, since nothing sound follows from one.
 * @param {Game} game
 * @param {Made<any, any>} made
 * @param {State} state
 */
export function hintFor(game, { puzzle, answer }, state) {
  return game.mistake(puzzle, state, answer) ?? game.deduction(puzzle, state, answer);
}

/**
 * @param {SVGSVGElement} board
 * @param {Hint | null} hint Null puts the lights out.
 */
export function lightHint(board, hint) {
  lightUp(board, "is-reason", hint?.reasons ?? []);
  lightUp(board, "is-target", hint?.targets ?? []);
}
