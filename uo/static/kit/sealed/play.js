/** Playing a sealed puzzle on a page that extends `sealed/board.html`. */

import { html } from "../lib/dom.js";
import * as storage from "../lib/storage.js";
import { PlayController } from "../play/controller.js";
import { Session } from "../play/session.js";
import { standingNotice } from "../play/voice.js";
import { LONGEST_LOG, postJson, SIGNED_OUT } from "../records/outbox.js";
import { address } from "../web/site.js";
import { ServerClock } from "./clock.js";

/** @import { Game } from "../game.js" */
/** @import { GameInfo } from "../play/choice.js" */

/**
 * @typedef {object} Go One entrant's go, from `uo.sealed.entries.for_board`.
 * @property {number} entry
 * @property {unknown} puzzle The clues alone.
 * @property {number} elapsed Milliseconds, by the server's clock.
 * @property {number} limit The milliseconds allowed in all.
 *
 * @typedef {object} Ended The server's word, with whatever else its route adds.
 * @property {true} ok
 * @property {"solved" | "gave-up" | "expired"} outcome
 * @property {number | null} seconds
 * @property {"verified" | "unranked" | "held" | "struck" | null} timing
 *
 * @typedef {object} Organiser What the go is part of, such as a time trial.
 * @property {typeof postJson} [post] For one whose routes need more than the session.
 * @property {string} finish Where to post `{answer, moves}`.
 * @property {string} giveUp Where to post `{}`.
 * @property {(reply: Ended | {ok: false, error: string}) => void} onEnd Called once.
 */

const PREFIX = "uo:sealed:";
const KEPT_MILLISECONDS = 24 * 3600_000;
/** Short and steady, since the clock runs until the answer arrives. */
const RETRY_MILLISECONDS = 1000;

/**
 * Put the clues on the page. The session that it returns fires `change` at each move.
 * @param {GameInfo} gameInfo
 * @param {Game} game
 * @param {Go} go
 * @param {Organiser} organiser
 */
export function playSealed(gameInfo, game, { entry, puzzle, elapsed, limit }, organiser) {
  forgetOldBoards();
  const key = PREFIX + entry;
  const session = new Session(game, { puzzle, answer: [] }, key);
  const clock = new ServerClock(session, elapsed, limit);
  let hasEnded = false;

  /** @type {Organiser["onEnd"]} */
  function end(reply) {
    if (hasEnded) return;
    hasEnded = true;
    if (reply.ok) storage.remove(key);
    standingNotice(...(reply.ok ? [] : [reply.error]));
    organiser.onEnd(reply);
  }

  async function report() {
    session.removeEventListener("change", reportIfOver);
    standingNotice("Telling the server…");
    const isSolved = session.outcome === "solved";
    const url = isSolved ? organiser.finish : organiser.giveUp;
    end(await keepPosting(organiser.post ?? postJson, url, isSolved ? solutionOf(session) : {}));
  }

  /** A board may also be over when it is loaded, or be finished in another tab. */
  function reportIfOver() {
    if (session.outcome) report();
  }

  clock.addEventListener("expire", () => end({ ok: false, error: "The time has run out." }));
  session.addEventListener("change", reportIfOver);
  standingNotice("No pause, hints or checks. The clock stops when the board is right.");
  new PlayController(gameInfo, session, false, clock).stage.focus();
  reportIfOver();
  return session;
}

/** The milliseconds to add to a go that was written into the page, for the clock has run on. */
export function sincePageArrived() {
  const [page] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return performance.now() - page.responseStart;
}

/** @param {Session} session */
function solutionOf({ game, puzzle, played: { state, log } }) {
  return { answer: game.answerOf(puzzle, state), moves: log.length <= LONGEST_LOG ? log : null };
}

/**
 * @param {typeof postJson} post
 * @param {string} url
 * @param {object} body
 */
async function keepPosting(post, url, body) {
  for (;;) {
    const reply = await post(url, body);
    if (reply && reply !== SIGNED_OUT) return reply;
    if (reply) standingNotice("You are signed out. ", signInLink(), " and we’ll send it again.");
    else standingNotice("The site is out of reach. Keep this page open, and we’ll keep trying.");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

function signInLink() {
  const href = address("accounts/login/", { next: location.pathname + location.search });
  return html("a", { href }, "Sign in");
}

function forgetOldBoards() {
  for (const key of storage.keysFrom(PREFIX)) {
    if (Date.now() - storage.read(key)?.at > KEPT_MILLISECONDS) storage.remove(key);
  }
}
