/** What a lesson asks for next: one kind of gesture, from the board as it stands. */

import { hold, narrowed, partChanged, restOf, tapsBetween, withoutHalfTaps } from "./held-hint.js";

/** @import { Change, Hint, Step } from "../game.js" */
/** @import { Session } from "./session.js" */

/**
 * A slip is mended first, and then the deduction that it interrupted goes on.
 * @param {Session} session
 */
export function lessonHint(session) {
  const { game, puzzle, answer, state } = session;
  const slip = game.mistake(puzzle, withoutHalfTaps(session.hint, session), answer);
  const hint = slip ?? restOf(session.hint, session);
  if (hint) return hint;
  const next = game.deduction(puzzle, state, answer);
  session.hint = next && hold(next, state);
  return next;
}

/**
 * Cut a hint down to the changes that one gesture makes, beginning with any that is half made.
 * @param {Hint} hint
 * @param {Session} session
 * @returns {Step}
 */
export function firstStep(hint, session) {
  const { game, state } = session;
  const settled = withoutHalfTaps(session.hint, session);
  const isHalfway = (/** @type {Change} */ [index]) => state[index] !== settled[index];
  const isTarget = (/** @type {Change} */ change) =>
    hint.targets.includes(partChanged(change, session));
  const first = hint.changes.find(isHalfway) ?? hint.changes.find(isTarget) ?? hint.changes[0];
  const [from, to] = [state[first[0]], first[1]];
  const alike = hint.changes.filter(([index, value]) => state[index] === from && value === to);
  const count = tapsBetween(game, from, to);
  const taps =
    (["once", "twice"][count - 1] ?? `${count} times`) + (isHalfway(first) ? " more" : "");
  return { ...narrowed(hint, alike, session), from, to, taps };
}
