/** What the result sheet has to explain: how a result counts, and where it has got to. */

import { shortDay } from "../lib/calendar.js";
import { html } from "../lib/dom.js";
import { isWaiting, SIGNED_OUT } from "../records/outbox.js";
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
  held: "That was remarkably fast. The time will join the leaderboards once staff have seen it.",
};

const VOID_NOTE =
  "Staff have voided this daily, so it has no leaderboard, league points or rating. Your streak is safe.";

/**
 * @param {Choice} choice
 * @param {Session} session
 * @param {Reply | undefined} reply Undefined if no try at sending has come back.
 * @param {() => void} onClaim For a player who adds a solve that they made as a guest.
 * @returns {Words[][]}
 */
export function notesOn(choice, session, reply, onClaim) {
  const { outcome, seconds, ending } = session;
  if (reply?.ok && reply.timing === "struck") {
    return [
      ["Staff have struck this solve, so it is out of the leaderboards, your streaks and Stats."],
    ];
  }
  if (reply?.ok && (reply.outcome !== outcome || reply.seconds !== seconds)) {
    return [["You had finished this puzzle before, and that result stands."]];
  }
  if (ending?.overruled) return [["The site has not counted this solve."]];
  const notes = [
    onLateness(choice, session, reply),
    onSending(choice, session, reply, onClaim),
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
 * @param {() => void} onClaim
 * @returns {Words[]}
 */
function onSending(choice, { key, outcome, ending }, reply, onClaim) {
  const awaitsItsPlayer = !userId && ending?.user && key && isWaiting(ending.user, key);
  if (reply === SIGNED_OUT || awaitsItsPlayer) {
    const when =
      choice.mode === "daily" ? " before midnight for it to count as today’s." : " to send it.";
    return ["Not sent, because you have been signed out. ", signIn(choice), when];
  }
  if (reply === null) return ["Not sent yet. It is kept here, and will go as soon as it can."];
  if (reply && !reply.ok) return [`The site could not accept this result. ${reply.error}`];
  if (reply?.void) return [VOID_NOTE];
  if (outcome !== "solved") return [];
  if (reply) return reply.timing in TIMING_NOTES ? [TIMING_NOTES[reply.timing]] : [];
  if (ending?.user !== null || isStaticExport) return [];
  if (!userId)
    return [signIn(choice), " to put this on the leaderboards, and keep it on every device."];
  const claim = html("button", { class: "button" }, "Add this solve to my account");
  claim.addEventListener("click", onClaim);
  return [claim];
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
