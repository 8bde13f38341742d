/** Calling the site's API as the player whose page this is, however long the page has been open. */

import { address, userId } from "./site.js";

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {any} body
 */

export const NOT_SIGNED_IN = 401;
export const TOO_MANY = 429;

const NO_CONTENT = 204;
const MALFORMED = 400;
const FIRST_SERVER_ERROR = 500;
const PATIENCE_MILLISECONDS = 15_000;
/** A browser lets 64 kB of requests in all outlive their page. */
const LONGEST_LASTING_BODY = 48_000;

let token = document.querySelector('meta[name="csrf-token"]')?.getAttribute("content") ?? "";

/**
 * @param {string} method
 * @param {string} url
 * @param {string | undefined} body
 * @param {Record<string, string>} headers
 */
function send(method, url, body, headers) {
  const usual = { "Content-Type": "application/json", "X-CSRFToken": token };
  return fetch(url, {
    method,
    headers: { ...usual, "X-Player": `${userId}`, ...headers },
    body,
    keepalive: document.hidden && (body ?? "").length <= LONGEST_LASTING_BODY,
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  });
}

/** Take a fresh token, but only if the same player is still signed in. */
async function renewToken() {
  const response = await fetch(address("accounts/api/session/"));
  if (!response.ok && response.status !== NOT_SIGNED_IN) throw new Error("The site is away.");
  const session = await response.json();
  if (session.user === userId) token = session.token;
  return session.user === userId;
}

/**
 * If anyone else has signed in since the page was opened, the status is `NOT_SIGNED_IN`.
 * @param {"GET" | "POST" | "PUT"} method
 * @param {string} url
 * @param {object} [fields]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Answer | null>} Null if the site is away.
 */
export async function askApi(method, url, fields, headers = {}) {
  const body = JSON.stringify(fields);
  try {
    let response = await send(method, url, body, headers);
    if (response.status === MALFORMED && userId) {
      if (!(await renewToken())) return { status: NOT_SIGNED_IN, body: null };
      response = await send(method, url, body, headers);
    }
    const { status } = response;
    if (status >= FIRST_SERVER_ERROR) return null;
    return { status, body: status === NO_CONTENT ? null : await response.json() };
  } catch {
    return null;
  }
}

/**
 * As `askApi`, for a call that will be tried again, and so has nobody to tell that the site is busy.
 * @param {"GET" | "POST" | "PUT"} method
 * @param {string} url
 * @param {object} [fields]
 * @returns {Promise<Answer | null>} Null if the site is away or busy, so that a later try may pass.
 */
export async function callApi(method, url, fields) {
  const answer = await askApi(method, url, fields);
  return answer?.status === TOO_MANY ? null : answer;
}
