import assert from "node:assert/strict";

const LONGEST_HINT = 190;
const LONGEST_STEP = 120;

/** Solve a puzzle by hints and list them. Each must be right, and fit a phone's message box. */
export function hintsFor(game, { puzzle, answer }) {
  const state = game.blank(puzzle);
  const hints = [];
  while (game.check(puzzle, game.answerOf(puzzle, state))) {
    const hint = game.deduction(puzzle, state, answer);
    for (const [index, value] of hint.changes) state[index] = value;
    assert.equal(game.mistake(puzzle, state, answer), null, hint.text);
    assert.ok(hint.text.length <= LONGEST_HINT, hint.text);
    for (const { text } of hint.whatIf ?? []) assert.ok(text.length <= LONGEST_STEP, text);
    hints.push(hint);
  }
  return hints;
}

/** The hints for one puzzle of a slot for each of these signs, whose code repeats that sign. */
export function hintsAt(game, generate, slot, signs = "ABCDEFGH") {
  return [...signs].flatMap((sign) => hintsFor(game, generate({ ...slot, code: sign.repeat(6) })));
}

export function rulesOf(hints) {
  return new Set(hints.map(({ rule }) => rule));
}
