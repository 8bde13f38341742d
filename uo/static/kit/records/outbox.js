/** Results on their way to the referee. Each waits in storage until the server has answered. */

import * as storage from "../lib/storage.js";
import { callApi, NOT_SIGNED_IN } from "../web/api.js";
import { address, userId } from "../web/site.js";

/**
 * @typedef {object} Verdict The referee's reply.
 * @property {true} ok
 * @property {boolean} first False if an earlier result stands instead.
 * @property {string} outcome
 * @property {number} seconds
 * @property {"verified" | "untimed" | "unranked" | "held" | "struck" | "carried"} timing
 * @property {boolean} [void] Whether staff have voided this daily.
 * @property {number | null} replay The id of the result, if the server has kept its log.
 * @property {boolean} daily
 * @property {number} streak In this game.
 * @property {number} best_streak
 * @property {number | null} any_streak In any game. Null unless this is a day's solve.
 * @property {number | null} best The account's best time at this slot.
 * @property {boolean} new_best Whether it beat the account's earlier best.
 * @property {number | null} rank
 * @property {number | null} field
 *
 * @typedef {Verdict | {ok: false, error: string} | null} Reply Null while the site is out of reach.
 *
 * @typedef {object} Letter
 * @property {string} slug
 * @property {any} body
 * @property {string | null} [day] The day whose daily it is.
 * @property {string} [picture]
 * @property {boolean} [isRepeat] Set if the site has it already, and is asked only how it stands.
 */

/**
 * The reply for a result that waits until its player signs in again.
 * @type {Reply}
 */
export const SIGNED_OUT = { ok: false, error: "Signed out." };

/** The referee's limit. A longer log is left out, and the solve still counts. */
export const LONGEST_LOG = 20_000;

/** Fired on the window after a round that brought the account something. */
export const SENT = "uo:sent";

/** Holds the id of an account while the form that deletes it is on its way. */
export const DELETING_KEY = "uo:account-deleting";

const PREFIX = prefixFor(userId);
const FIRST_RETRY_MILLISECONDS = 3000;
const LONGEST_RETRY_MILLISECONDS = 120_000;

let retryDelay = FIRST_RETRY_MILLISECONDS;
let retryTimeout = 0;

/** @type {Map<string, (reply: Reply) => void>} */
const listeners = new Map();

/** @param {number | null} user */
export function prefixFor(user) {
  return `uo:outbox:${user}:`;
}

/**
 * Post once. The reply is null if trying again may help, and `SIGNED_OUT` if signing in would.
 * @param {string} url
 * @param {object} body
 * @returns {Promise<any>}
 */
export async function postJson(url, body) {
  const answer = await callApi("POST", url, body);
  if (answer?.status === NOT_SIGNED_IN) return SIGNED_OUT;
  return typeof answer?.body?.ok === "boolean" ? answer.body : null;
}

/**
 * @param {string} key
 * @returns {Letter | null}
 */
function letterAt(key) {
  return storage.read(key, (each) => each.slug && storage.isRecord(each.body));
}

/** List the signed-in player's results that the site has yet to hear of. */
export function unsentResults() {
  const letters = storage.keysFrom(PREFIX).flatMap((key) => letterAt(key) ?? []);
  return letters.filter(({ isRepeat }) => !isRepeat);
}

async function deliverAll() {
  clearTimeout(retryTimeout);
  let hasSent = false;
  for (const key of storage.keysFrom(PREFIX)) {
    const letter = letterAt(key);
    if (!letter) continue;
    const reply = await postJson(address(`games/${letter.slug}/api/solve/`), letter.body);
    if (reply && reply !== SIGNED_OUT) {
      storage.remove(key);
      hasSent ||= !letter.isRepeat;
    }
    listeners.get(key)?.(reply);
  }
  if (hasSent) window.dispatchEvent(new Event(SENT));
  if (storage.keysFrom(PREFIX).length > 0) {
    retryTimeout = setTimeout(flushOutbox, retryDelay);
    retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY_MILLISECONDS);
  }
}

let lastRound = Promise.resolve();

/** Send all that is waiting for the signed-in player, one round at a time. */
export function flushOutbox() {
  lastRound = lastRound.then(deliverAll);
}

/**
 * Tell whether a result of this account's has yet to be sent.
 * @param {number} user
 * @param {string} id
 */
export function isWaiting(user, id) {
  return storage.read(prefixFor(user) + id) !== null;
}

/**
 * Send a result, and keep trying until it is answered. Sending one twice does no harm.
 * @param {string} id
 * @param {Letter} letter
 * @param {(reply: Reply) => void} onReply Called after each try.
 */
export function sendResult(id, letter, onReply) {
  storage.write(PREFIX + id, letter);
  listeners.set(PREFIX + id, onReply);
  flushOutbox();
}
