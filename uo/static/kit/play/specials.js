/** The host's own puzzles. No browser can make one, so the server gives it whole. */

import { Adviser } from "../given/adviser.js";
import { find, html } from "../lib/dom.js";
import { address } from "../web/site.js";

/** @import { Made } from "../engines/interface.js" */
/** @import { Game } from "../game.js" */

const PATIENCE_MILLISECONDS = 15_000;

/**
 * @param {string} slug
 * @param {string} code
 * @returns {Promise<Made<any, any> & {credit: string}>} `credit` is its title and author.
 */
export async function fetchSpecial(slug, code) {
  const reply = await fetch(address(`games/${slug}/api/special/`, { code }), {
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  }).catch(() => null);
  const body = await reply?.json().catch(() => null);
  if (!reply || !body) throw new Error("This puzzle is the site’s own, so it needs a connection.");
  if (!reply.ok) throw new Error(body.error);
  return body;
}

/**
 * Fetch it for the page's board, and credit it in the heading. Our deductions may not finish it,
 * or not quickly, so it has an adviser.
 * @param {string} slug
 * @param {Game} game
 * @param {string} code
 */
export async function openSpecial(slug, game, code) {
  const made = await fetchSpecial(slug, code);
  find("#subtitle").after(html("p", { id: "credit" }, html("bdi", {}, made.credit)));
  return { ...made, adviser: new Adviser(slug, game, { ...made, answers: "one" }) };
}
