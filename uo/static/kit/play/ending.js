/** What a finished puzzle leaves behind: this browser's records, and the post to the referee. */

import { slotKey } from "../engines/interface.js";
import { addGuestResult, dropGuestResult } from "../records/guest-results.js";
import { sendResult } from "../records/outbox.js";
import { pruneSaves } from "../records/saves.js";
import {
  addToDayLog,
  dropFromDayLog,
  markDailiesSolved,
  markPictureSolved,
  noteTime,
  withdrawTime,
} from "../records/solved.js";
import { isAided } from "../scoring/definitions.js";
import { userId } from "../web/site.js";

/** @import { Reply, Verdict } from "../records/outbox.js" */
/** @import { Ending } from "../records/saves.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */

/** The referee's limits. A longer log is left out, and the solve still counts. */
export const LONGEST_LOG = 20_000;
const LONGEST_SECONDS = 1_000_000;

/**
 * @param {Choice} choice
 * @param {Session} session
 */
export async function recordEnding(choice, session) {
  const { gameInfo, name, day, siteDay } = choice;
  const { slug } = gameInfo;
  const solved = session.outcome === "solved";
  const onTheDay = siteDay !== null && !(await siteDay.hasTurned());
  if (solved && day) markDailiesSolved(slug, [day]);
  if (solved && onTheDay) logSolve(choice, session);
  const counts = Boolean(userId) || addGuestResult(gameInfo, asResult(choice, session, onTheDay));
  const { picture } = session.puzzle;
  if (solved && picture) markPictureSolved(slug, slotKey(name), picture);
  const mayBeBest = counts && solved && !isAided(gameInfo.judgedBy, session);
  const best = mayBeBest && noteTime(slug, slotKey(name), session.seconds);
  session.noteEnding({ onTheDay, best, user: userId });
  pruneSaves();
}

/**
 * @param {Choice} choice
 * @param {Session} session
 * @param {boolean} onTheDay
 * @returns {import("../records/guest-results.js").GuestResult}
 */
function asResult({ gameInfo, name, day }, session, onTheDay) {
  return {
    code: name.code,
    b: slotKey(name),
    s: session.outcome === "solved" ? session.seconds : null,
    day: onTheDay ? day : null,
    a: isAided(gameInfo.judgedBy, session),
    daily: day ?? undefined,
    engine: name.engine,
    picture: session.puzzle.picture,
  };
}

/**
 * Make a guest's solve that of the account that has signed in since.
 * @param {Choice} choice
 * @param {Session} session
 * @param {Ending} ending
 */
export function claim(choice, session, ending) {
  unlogSolve(choice, session);
  if (ending.onTheDay) logSolve(choice, session);
  dropGuestResult(choice.gameInfo, asResult(choice, session, ending.onTheDay));
  session.noteEnding({ ...ending, user: userId });
}

/**
 * Bring this browser's records of a solve into line with the referee's word on it.
 * @param {Choice} choice
 * @param {Session} session
 * @param {Verdict} verdict
 */
export function heed(choice, session, { outcome, timing, seconds, best }) {
  if (session.outcome !== "solved" || !session.ending) return;
  const { overruled, ...ending } = session.ending;
  const isOut = outcome !== "solved" || timing === "struck";
  if (isOut) unlogSolve(choice, session);
  else if (overruled && ending.onTheDay) logSolve(choice, session); // staff took a strike back
  const hasNoTime = isOut || timing === "unranked" || seconds !== session.seconds;
  if (hasNoTime) withdrawTime(choice.gameInfo.slug, slotKey(choice.name), session.seconds, best);
  if (hasNoTime || overruled) {
    session.noteEnding({ ...ending, best: false, ...(isOut && { overruled: true }) });
  }
}

/**
 * @param {Choice} choice
 * @param {Session} session
 */
function logSolve({ gameInfo, name, day }, session) {
  if (!day) return;
  /** @type {import("../records/solved.js").Entry} */
  const entry = { s: session.seconds, b: slotKey(name), a: isAided(gameInfo.judgedBy, session) };
  if (gameInfo.judgedBy === "accuracy" && !entry.a) entry.c = true;
  if (userId) entry.by = userId;
  addToDayLog({ [gameInfo.slug]: { [day]: entry } }, day);
}

/**
 * @param {Choice} choice
 * @param {Session} session
 */
function unlogSolve(choice, session) {
  dropFromDayLog(
    (slug, day, { s, b }) =>
      slug === choice.gameInfo.slug &&
      day === choice.day &&
      b === slotKey(choice.name) &&
      s === session.seconds,
  );
}

/**
 * @param {Choice} choice
 * @param {Session} session
 * @param {(reply: Reply) => void} onReply
 */
export function postResult({ gameInfo, name }, session, onReply) {
  const { game, puzzle, played, outcome, hints, mistakes } = session;
  const solved = outcome === "solved";
  const body = {
    ...name,
    outcome,
    seconds: Math.min(session.seconds, LONGEST_SECONDS),
    hints,
    mistakes,
    answer: solved ? game.answerOf(puzzle, played.state) : null,
    moves: solved && played.log.length <= LONGEST_LOG ? played.log : null,
  };
  sendResult(session.key ?? "", { slug: gameInfo.slug, body }, onReply);
}
