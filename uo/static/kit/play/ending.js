/** What a finished puzzle leaves behind: a guest's records, or an account's post to the referee. */

import { slotKey } from "../engines/interface.js";
import { isSpecial } from "../engines/slots.js";
import { addGuestResult } from "../records/guest-results.js";
import { LONGEST_LOG, sendResult } from "../records/outbox.js";
import { pruneSaves } from "../records/saves.js";
import { addToDayLog, markDailiesSolved, markPictureSolved, noteTime } from "../records/solved.js";
import { isAided } from "../scoring/definitions.js";
import { userId } from "../web/site.js";

/** @import { Reply } from "../records/outbox.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */

/** The referee's limit. */
const LONGEST_SECONDS = 1_000_000;

/**
 * @param {Choice} choice
 * @param {Session} session
 */
export async function recordEnding(choice, session) {
  const onTheDay = choice.siteDay !== null && !(await choice.siteDay.hasTurned());
  const best = !userId && keepAsGuests(choice, session, onTheDay);
  session.noteEnding({ onTheDay, best, user: userId });
  pruneSaves();
}

/**
 * Add to this browser's records, and tell whether the time is a new best.
 * @param {Choice} choice
 * @param {Session} session
 * @param {boolean} onTheDay
 */
function keepAsGuests(choice, session, onTheDay) {
  const { gameInfo, name, day } = choice;
  const { slug } = gameInfo;
  const counts = addGuestResult(gameInfo, asResult(choice, session, onTheDay));
  if (session.outcome !== "solved") return false;
  if (day) markDailiesSolved(slug, [day]);
  if (onTheDay) logSolve(choice, session);
  if (session.puzzle.picture) markPictureSolved(slug, slotKey(name), session.puzzle.picture);
  const mayBeBest = counts && !isAided(gameInfo.judgedBy, session) && !isSpecial(name);
  return mayBeBest && noteTime(slug, slotKey(name), session.seconds);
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
 * Note the referee's word in the save, so that the sheet can say the same with no connection.
 * @param {Session} session
 * @param {NonNullable<Reply>} reply
 */
export function heed(session, reply) {
  if (!session.ending) return;
  const { overruled, ...ending } = session.ending;
  const counts = reply.ok && reply.outcome === "solved" && reply.timing !== "struck";
  const isOut = session.outcome === "solved" && !counts;
  const best = counts && reply.new_best && reply.seconds === session.seconds;
  if (ending.isHeard && best === ending.best && isOut === Boolean(overruled)) return;
  session.noteEnding({ ...ending, best, isHeard: true, ...(isOut && { overruled: true }) });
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
  addToDayLog({ [gameInfo.slug]: { [day]: entry } }, day);
}

/**
 * @param {Choice} choice
 * @param {Session} session
 * @param {(reply: Reply) => void} onReply
 */
export function postResult({ gameInfo, name, day }, session, onReply) {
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
  const about = { day, picture: puzzle.picture, isRepeat: session.ending?.isHeard };
  sendResult(session.key ?? "", { slug: gameInfo.slug, body, ...about }, onReply);
}
