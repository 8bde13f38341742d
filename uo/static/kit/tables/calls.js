/** Calling a table's API from a seat, whatever is played there. */

import { askApi } from "../web/api.js";
import { OUT_OF_REACH } from "../web/notice.js";
import { keepToken, tokenFor } from "./tokens.js";

/** @import { Answer } from "../web/api.js" */

const FIRST_FAILURE = 300;
const SIGNED_OUT = "You are no longer signed in. Please reload the page.";

/**
 * Call as the seat that this browser holds at a table. A `token` in the reply is kept, for the
 * reply's `table` if it names one.
 * @param {string} kind What is played, such as a game's slug.
 * @param {string | null} table Null when making one.
 * @param {string} url
 * @param {object} [fields] With these it is a POST, and without them a GET.
 * @returns {Promise<Answer | null>} Null if the site is out of reach.
 */
export async function callTable(kind, table, url, fields) {
  const token = table && tokenFor(kind, table);
  const answer = await askApi(
    fields ? "POST" : "GET",
    url,
    fields,
    token ? { "X-Seat": token } : {},
  );
  if (answer?.body?.token) keepToken(kind, answer.body.table ?? table, answer.body.token);
  return answer;
}

/**
 * Say why a call failed, in words for the player, or null if it did not.
 * @param {Answer | null} answer
 * @returns {string | null}
 */
export function failureOf(answer) {
  if (!answer) return OUT_OF_REACH;
  return answer.status < FIRST_FAILURE ? null : (answer.body?.error ?? SIGNED_OUT);
}
