/** Asking a game for its hint, and showing one on a board. */

import { lightUp } from "../board/parts.js";

/** @import { Made } from "../engines/interface.js" */
/** @import { Game, Hint, Part, State, View } from "../game.js" */

/**
 * A puzzle that no engine made comes with an adviser, which gives its hints.
 * @typedef {Made<any, any> & {adviser?: import("../given/adviser.js").Adviser}} Advised
 */

/**
 * A wrong entry comes first, since nothing sound follows from one.
 * @param {Game} game
 * @param {Made<any, any>} made
 * @param {State} state
 */
export function hintFor(game, { puzzle, answer }, state) {
  return game.mistake(puzzle, state, answer) ?? game.deduction(puzzle, state, answer);
}

/** @typedef {Pick<View, "svg" | "clues" | "sketch">} Drawn */

/**
 * Light parts of a board, and of the clues that go with it.
 * @param {Drawn} board
 * @param {string} name
 * @param {Part[]} parts
 */
export function lightParts({ svg, clues }, name, parts) {
  lightUp(svg, name, parts);
  if (clues) lightUp(clues, name, parts);
}

/**
 * @param {Drawn} board
 * @param {Hint | null} hint Null puts the lights out.
 */
export function lightHint(board, hint) {
  board.sketch?.(hint?.reasons ?? []);
  lightParts(board, "is-reason", hint?.reasons ?? []);
  lightParts(board, "is-target", hint?.targets ?? []);
  board.svg.classList.toggle("is-hinting", Boolean(hint));
}
