import assert from "node:assert/strict";

const LONGEST_HINT = 190;

/** Solve a puzzle by hints and list them. Each must be right, and fit a phone's message box. */
export function hintsFor(game, { puzzle, answer }) {
  const state = game.blank(puzzle);
  const hints = [];
  while (game.check(puzzle, game.answerOf(puzzle, state))) {
    const hint = game.deduction(puzzle, state, answer);
    for (const [index, value] of hint.changes) state[index] = value;
    assert.equal(game.mistake(puzzle, state, answer), null, hint.text);
    assert.ok(hint.text.length <= LONGEST_HINT, hint.text);
    hints.push(hint);
  }
  return hints;
}
