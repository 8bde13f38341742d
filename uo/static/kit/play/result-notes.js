/** What the result sheet has to explain: how a result counts, and where it has got to. */

import { shortDay } from "../lib/calendar.js";
import { SIGNED_OUT } from "../records/outbox.js";
import { isAided } from "../scoring/definitions.js";
import { address, isStaticExport, userId } from "../web/site.js";
import { lastingAddress, playAddress } from "./choice.js";
import { link } from "./voice.js";

/** @import { Reply } from "../records/outbox.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */
/** @import { Words } from "./voice.js" */

/** @type {Record<string, string>} */
const TIMING_NOTES = {
  untimed: "It counts, but has no time, since its moves did not bear one out.",
  unranked:
    "It counts as solved, but has no place on the leaderboards and no rating, since you had been shown this puzzle.",
  carried:
    "Carried over from play as a guest. It counts in your own figures, but not on the leaderboards.",
  held: "That was remarkably fast. The time will join the leaderboards once staff have seen it.",
};

const VOID_NOTE =
  "Staff have voided this daily, so it has no leaderboard, league points or rating. Your streak is safe.";

/**
 * @param {Choice} choice
 * @param {Session} session
 * @param {Reply | undefined} reply Undefined if no try at sending has come back.
 * @returns {Words[][]}
 */
export function notesOn(choice, session, reply) {
  const { outcome, seconds, ending } = session;
  if (reply?.ok && reply.timing === "struck") {
    return [
      ["Staff have struck this solve, so it is out of the leaderboards, your streaks and Stats."],
    ];
  }
  if (reply?.ok && (reply.outcome !== outcome || reply.seconds !== seconds)) {
    return [["You had finished this puzzle before, and that result stands."]];
  }
  if (ending?.overruled && reply?.ok !== false) return [["The site has not counted this solve."]];
  const notes = [
    onLateness(choice, session, reply),
    onSending(choice, session, reply),
    onAid(choice, session, reply),
  ];
  return notes.filter((words) => words.length > 0);
}

/**
 * @param {Choice} choice
 * @param {Session} session
 * @param {Reply | undefined} reply
 * @returns {Words[]}
 */
function onLateness({ gameInfo, mode, day }, { outcome, ending }, reply) {
  const isOnTime = reply?.ok ? reply.daily : ending?.onTheDay;
  const wasTheDays = mode === "daily" || ending?.onTheDay;
  if (outcome !== "solved" || !day || isOnTime) return [];
  const cause = ending?.onTheDay ? "It reached the site after midnight" : "The day turned first";
  const missed = isStaticExport ? "streak" : "leaderboard and streak";
  if (!wasTheDays) return [`This is a late solve of ${shortDay(day)}, off its ${missed}.`];
  return [
    `${cause}, so this is a late solve of ${shortDay(day)}, off its ${missed}. `,
    link("Today’s puzzle is waiting.", playAddress(gameInfo)),
  ];
}

/**
 * @param {Choice} choice
 * @param {Session} session
 * @param {Reply | undefined} reply
 * @returns {Words[]}
 */
function onSending(choice, { outcome, ending }, reply) {
  if (reply === SIGNED_OUT) {
    const when =
      choice.mode === "daily" ? " before midnight for it to count as today’s." : " to send it.";
    return ["Not sent, because you have been signed out. ", signIn(choice), when];
  }
  if (reply === null && !ending?.isHeard) {
    const unsent = "Not sent yet. It is kept here, and will go as soon as it can.";
    return [unsent, choice.mode === "daily" ? " Your streak needs it to arrive by midnight." : ""];
  }
  if (reply && !reply.ok) return [`The site could not accept this result. ${reply.error}`];
  if (reply?.void) return [VOID_NOTE];
  if (outcome !== "solved") return [];
  if (reply) return reply.timing in TIMING_NOTES ? [TIMING_NOTES[reply.timing]] : [];
  if (userId || isStaticExport || choice.isEmbedded) return [];
  return [signIn(choice), " to put this on the leaderboards, and keep it on every device."];
}

/**
 * Without this, a quick time with a low rank looks like a fault.
 * @param {Choice} choice
 * @param {Session} session
 * @param {Reply | undefined} reply
 * @returns {Words[]}
 */
function onAid({ gameInfo }, session, reply) {
  if (!reply?.ok || !reply.rank || !isAided(gameInfo.judgedBy, session)) return [];
  return [`A solve with a ${session.hints ? "hint" : "mistake"} ranks after those without.`];
}

/** @param {Choice} choice The puzzle to come back to. */
function signIn(choice) {
  const { pathname, search } = new URL(lastingAddress(choice));
  return link("Sign in", address("accounts/login/", { next: pathname + search }));
}
