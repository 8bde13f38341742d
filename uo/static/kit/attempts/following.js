/** Keeping the board on the page in step with the account. No move ever waits for this. */

import { withChanges } from "../play/history.js";
import { askWhichBoard } from "./parted-sheet.js";
import { fetchPreferences } from "./preferences.js";
import { attemptAt, retryLater } from "./sending.js";

/** @import { Choice } from "../play/choice.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Attempt, Result } from "./attempt.js" */

/** Long enough that the board seldom opens blank and then changes, and too short to notice. */
const HEAD_START_MILLISECONDS = 300;
const BETWEEN_SAVES_MILLISECONDS = 2000;

/** @param {Choice} choice */
function attemptOf({ gameInfo, name, day }) {
  return attemptAt({ slug: gameInfo.slug, name, day });
}

/**
 * Ask for the account's board while the puzzle is being made.
 * @param {Choice} choice
 */
export function headStart(choice) {
  const asking = Promise.all([attemptOf(choice).sync(true), fetchPreferences()]);
  const patience = new Promise((settle) => setTimeout(settle, HEAD_START_MILLISECONDS));
  return Promise.race([asking, patience]);
}

/**
 * Call this once the timer is watching the page, so that it saves its time before that is sent.
 * @param {Choice} choice
 * @param {Session} session
 * @returns {Promise<void>} Settles when the account's preferences have been heard.
 */
export function follow(choice, session) {
  const attempt = attemptOf(choice);
  attempt.fits = ({ state }) => session.game.stateGrows || state.length === session.state.length;
  const sync = async (mayBeBehind = false) => (await attempt.sync(mayBeBehind)) || retryLater();

  attempt.addEventListener("news", () => heed(attempt, choice, session));
  session.addEventListener("saved", atMostEvery(BETWEEN_SAVES_MILLISECONDS, sync));
  document.addEventListener("visibilitychange", () => sync(!document.hidden));
  window.addEventListener("pagehide", () => sync());
  for (const type of ["focus", "online"]) window.addEventListener(type, () => sync(true));
  heed(attempt, choice, session);
  sync();
  return fetchPreferences();
}

/**
 * @param {Attempt} attempt
 * @param {Choice} choice
 * @param {Session} session
 */
function heed(attempt, choice, session) {
  const wasOver = Boolean(session.outcome);
  session.catchUp();
  if (session.outcome && !wasOver) session.dispatchEvent(new Event("finish"));
  // A picture has many codes, and having solved it under one does not end it under another.
  const { result } = attempt;
  if (!session.outcome && result?.code === choice.name.code) endAs(result, session);
  askWhichBoard(attempt, session);
}

/**
 * Show a result whose board the account does not have.
 * @param {Result} result
 * @param {Session} session
 */
function endAs({ outcome, seconds, hints, mistakes, daily, moves }, session) {
  const { game, puzzle, answer, knowsAnswer } = session;
  const log = moves ?? [];
  const changes = log.map(([, index, value]) => /** @type {[number, number]} */ ([index, value]));
  const state = knowsAnswer
    ? game.stateOf(puzzle, answer)
    : withChanges(game.blank(puzzle), changes);
  session.endAsElsewhere(
    { state, log, outcome, hints, mistakes, milliseconds: seconds * 1000 },
    daily,
  );
}

/**
 * Act at once after a quiet spell, and otherwise when the wait is over.
 * @param {number} milliseconds
 * @param {() => void} action
 */
function atMostEvery(milliseconds, action) {
  let [isResting, isDue] = [false, false];
  return function ask() {
    isDue = isResting;
    if (isResting) return;
    isResting = true;
    action();
    setTimeout(() => {
      isResting = false;
      if (isDue) ask();
    }, milliseconds);
  };
}
