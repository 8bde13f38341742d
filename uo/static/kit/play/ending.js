/** What a finished puzzle leaves behind: this browser's records, and the post to the referee. */

import { slotKey } from "../engine/interface.js";
import { addGuestResult, dropGuestResult } from "../guest-results.js";
import { sendResult } from "../outbox.js";
import {
  addToDayLog,
  dropFromDayLog,
  markDailiesSolved,
  markPictureSolved,
  noteTime,
} from "../records.js";
import { pruneSaves } from "../saves.js";
import { userId } from "../site.js";

/** @import { Reply } from "../outbox.js" */
/** @import { Ending } from "../saves.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */

/** The referee's limits. A longer log is left out, and the solve still counts. */
const LONGEST_LOG = 20_000;
const LONGEST_SECONDS = 1_000_000;

/**
 * @param {Choice} choice
 * @param {Session} session
 */
export async function recordEnding(choice, session) {
  const { declared, name, day, siteDay } = choice;
  const { slug } = declared;
  const { seconds, hints, mistakes } = session;
  const solved = session.outcome === "solved";
  const onTheDay = siteDay !== null && !(await siteDay.hasTurned());
  if (solved && day) markDailiesSolved(slug, [day]);
  if (solved && onTheDay) logSolve(choice, session);
  if (!userId) addGuestResult(declared, name, solved ? seconds : null);
  const { picture } = session.puzzle;
  if (solved && picture) markPictureSolved(slug, slotKey(name), picture);
  const best = solved && hints + mistakes === 0 && noteTime(slug, slotKey(name), seconds);
  session.noteEnding({ onTheDay, best, user: userId });
  pruneSaves();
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
  dropGuestResult(choice.declared, choice.name);
  session.noteEnding({ ...ending, user: userId });
}

/**
 * Take back a solve of a puzzle that the account had given up, since the first result stands.
 * @param {Choice} choice
 * @param {Session} session
 * @param {Ending} ending
 */
export function overrule(choice, session, ending) {
  unlogSolve(choice, session);
  session.noteEnding({ ...ending, best: false, overruled: true });
}

/**
 * @param {Choice} choice
 * @param {Session} session
 */
function logSolve({ declared, name, day }, { seconds, hints, mistakes }) {
  if (!day) return;
  /** @type {import("../records.js").Entry} */
  const entry = { s: seconds, b: slotKey(name) };
  if (declared.judgedBy === "accuracy" && hints + mistakes === 0) entry.c = true;
  if (userId) entry.by = userId;
  addToDayLog({ [declared.slug]: { [day]: entry } }, day);
}

/**
 * @param {Choice} choice
 * @param {Session} session
 */
function unlogSolve(choice, session) {
  dropFromDayLog(
    (slug, day, { s, b }) =>
      slug === choice.declared.slug &&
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
export function postResult({ declared, name }, session, onReply) {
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
  sendResult(session.key ?? "", { slug: declared.slug, body }, onReply);
}
