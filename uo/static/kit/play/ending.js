/** What a finished puzzle leaves behind: this browser's records, and the post to the referee. */

import { slotKey } from "../engine/interface.js";
import { sendResult } from "../outbox.js";
import { addToDayLog, markDailiesSolved, markPictureSolved, noteTime } from "../records.js";
import { pruneSaves } from "../saves.js";
import { userId } from "../site.js";

/** @import { Reply } from "../outbox.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */

/** The referee's limits. A longer log is left out, and the solve still counts. */
const LONGEST_LOG = 20_000;
const LONGEST_SECONDS = 1_000_000;

/**
 * @param {Choice} choice
 * @param {Session} session
 */
export async function recordEnding({ declared: { slug, judgedBy }, name, day, siteDay }, session) {
  const { seconds, hints, mistakes } = session;
  const solved = session.outcome === "solved";
  const onTheDay = siteDay !== null && !(await siteDay.hasTurned());
  if (solved && day) markDailiesSolved(slug, [day]);
  if (solved && day && onTheDay) {
    const entry = { s: seconds, b: slotKey(name) };
    const isClean = judgedBy === "accuracy" && hints + mistakes === 0;
    addToDayLog({ [slug]: { [day]: isClean ? { ...entry, c: true } : entry } }, day);
  }
  const { picture } = session.puzzle;
  if (solved && picture) markPictureSolved(slug, slotKey(name), picture);
  const best = solved && hints + mistakes === 0 && noteTime(slug, slotKey(name), seconds);
  session.noteEnding({ onTheDay, best, user: userId });
  pruneSaves();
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
