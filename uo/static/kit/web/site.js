/** What the server wrote on the page about the site and the visitor. */

import * as storage from "../lib/storage.js";

const USER_KEY = "uo:user";
// Under Node there is no page, and so no visitor.
const written = globalThis.document?.documentElement.dataset ?? {};
const { root = "/", siteUrl, user, signedUp, offlineCopy, staticExport, daysOff = "{}" } = written;

/** @type {Record<string, [string, string][]>} Days that do not count, by slug. The site's is "". */
export const spansOff = JSON.parse(daysOff);

/** Whether this is the static export, which has no server. */
export const isStaticExport = staticExport !== undefined;

/** Whether this is the service worker's copy of the page, which is always a guest's. */
export const isOfflineCopy = offlineCopy !== undefined;

/**
 * The signed-in player's id, or null for a guest. An offline copy goes by the last live page.
 * @type {number | null}
 */
export const userId = isOfflineCopy ? lastUser() : Number(user) || null;

/** Whether this player's session began with signing up. */
export const hasSignedUp = signedUp !== undefined;

/** @returns {number | null} Who was signed in on the last live page. */
export function lastUser() {
  return storage.read(USER_KEY, Number.isInteger);
}

/** @param {number | null} id Whose solves the offline pages are to send. */
export function rememberUser(id) {
  if (id) storage.write(USER_KEY, id);
  else storage.remove(USER_KEY);
}

/**
 * An address on this site, wherever it is mounted.
 * @param {string} path With no slash in front.
 * @param {Record<string, string | number | null | undefined>} [query] Empty values are left out.
 */
export function address(path, query = {}) {
  const url = new URL(root + path, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/**
 * The same address as other people reach it, for sharing.
 * @param {string} local
 */
export function publicAddress(local) {
  return siteUrl ? local.replace(address(""), () => siteUrl) : local;
}
