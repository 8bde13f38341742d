import assert from "node:assert/strict";

const LONGEST_HINT = 150;
const LONGEST_STEP = 120;
const MOST_SENTENCES = 2;

/** The words of a hint, or of its what-if's steps, that are too long to take in at a glance. */
export function tooLongIn({ text, whatIf = [] }) {
  const isOver = (words, limit) =>
    words.length > limit || words.split(/[.!?]”? (?=[A-Z0-9“])/u).length > MOST_SENTENCES;
  const steps = whatIf.map((step) => step.text).filter((words) => isOver(words, LONGEST_STEP));
  return isOver(text, LONGEST_HINT) ? [text, ...steps] : steps;
}

/** Solve a puzzle by hints and list them. Each must be right, and fit a phone's message box. */
export function hintsFor(game, { puzzle, answer }) {
  const state = game.blank(puzzle);
  const hints = [];
  while (game.check(puzzle, game.answerOf(puzzle, state))) {
    const hint = game.deduction(puzzle, state, answer);
    for (const [index, value] of hint.changes) state[index] = value;
    assert.equal(game.mistake(puzzle, state, answer), null, hint.text);
    assert.deepEqual(tooLongIn(hint), []);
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
