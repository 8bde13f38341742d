/** Bringing a guest's play into the account that has signed in. It may stop, and go on later. */

import { adoptGuestBoards } from "../attempts/adopting.js";
import { sendUnsent } from "../attempts/sending.js";
import * as storage from "../lib/storage.js";
import { counted } from "../lib/words.js";
import { address, hasSignedUp, userId } from "../web/site.js";
import { askToCarry } from "./carrying-question.js";
import { GuestHistory } from "./guest-history.js";
import { postJson, SIGNED_OUT } from "./outbox.js";
import { redrawFigures, tell } from "./telling.js";

/** @import { Claim } from "./guest-history.js" */

/**
 * @typedef {object} Decision
 * @property {boolean} isWanted
 * @property {number} size How much there was. Any other amount may be someone else's play.
 * @property {string[]} taken The games that the account has by now.
 * @property {number} refused
 */

const DECISION_KEY = `uo:carrying:${userId}`;
// The site's limits on one request.
const CLAIMS_AT_ONCE = 500;
const BOARDS_AT_ONCE = 5;
const CHARACTERS_AT_ONCE = 480_000;

/** @param {GuestHistory} history */
const sizeOf = (history) => history.finished + history.unfinished;

export function hasGuestPlay() {
  return sizeOf(new GuestHistory()) > 0;
}

/** Someone who signed up here brings it unasked. Anyone else may be at a shared computer. */
export async function carryIfWanted() {
  const history = new GuestHistory();
  const size = sizeOf(history);
  if (size === 0) return;
  /** @type {Decision | null} */
  const earlier = storage.read(DECISION_KEY, (each) => Array.isArray(each.taken));
  const decision =
    earlier?.size === size ? earlier : decide(hasSignedUp || (await askToCarry(history)), size);
  if (decision.isWanted) await carry(history, decision);
}

export function carryNow() {
  const history = new GuestHistory();
  return carry(history, decide(true, sizeOf(history)));
}

/**
 * @param {boolean} isWanted
 * @param {number} size
 * @returns {Decision}
 */
function decide(isWanted, size) {
  const decision = { isWanted, size, taken: [], refused: 0 };
  storage.write(DECISION_KEY, decision);
  return decision;
}

/**
 * Nothing leaves the browser's record until the site has answered for all of it.
 * @param {GuestHistory} history
 * @param {Decision} decision
 */
async function carry(history, decision) {
  tell("Adding your play as a guest to your account…");
  for (const slug of history.slugs.filter((each) => !decision.taken.includes(each))) {
    const reply = await sendGame(slug, history.claims(slug).flatMap(inParts));
    if (!reply || reply === SIGNED_OUT) {
      return tell("Your play as a guest is not all added yet. The rest goes from the next page.");
    }
    // A game that the site has switched off stays in the browser.
    if (!reply.ok) continue;
    decision.taken.push(slug);
    decision.refused += reply.refused;
    storage.write(DECISION_KEY, decision);
  }
  adoptGuestBoards();
  sendUnsent();
  for (const slug of decision.taken) history.forget(slug);
  decide(false, sizeOf(new GuestHistory()));
  const leftOut = `, but for ${counted(decision.refused, "result")} that the site could not accept`;
  redrawFigures(`Your play as a guest is in your account${decision.refused ? leftOut : ""}.`);
}

/**
 * @param {string} slug
 * @param {Claim[][]} parts
 * @returns {Promise<any>} The first reply that is no success, if any is not.
 */
async function sendGame(slug, parts) {
  let refused = 0;
  for (const results of parts) {
    const reply = await postJson(address(`games/${slug}/api/history/`), { results });
    if (!reply?.ok) return reply;
    refused += reply.refused.length;
  }
  return { ok: true, refused };
}

/**
 * Cut a list into requests that the site will take.
 * @param {Claim[]} claims
 */
function inParts(claims) {
  /** @type {Claim[][]} */
  const parts = [];
  let room = { claims: 0, boards: 0, characters: 0 };
  for (const claim of claims) {
    const [boards, characters] = [claim.state ? 1 : 0, JSON.stringify(claim).length];
    if (room.claims === 0 || boards > room.boards || characters > room.characters) {
      parts.push([]);
      room = { claims: CLAIMS_AT_ONCE, boards: BOARDS_AT_ONCE, characters: CHARACTERS_AT_ONCE };
    }
    parts[parts.length - 1].push(claim);
    room.claims--;
    room.boards -= boards;
    room.characters -= characters;
  }
  return parts;
}
