/** What the signed-in player has finished on any device, for Endless to pass over. */

import { slotKey } from "../engines/slots.js";
import * as storage from "../lib/storage.js";
import { address, userId } from "../web/site.js";
import { unsentResults } from "./outbox.js";
import { ACCOUNT_PREFIX } from "./solved.js";

/** A new puzzle should not wait long on a poor line, when the last list will nearly do. */
const PATIENCE_MILLISECONDS = 2000;

/**
 * List the ids of the pictures that were solved, the latest last.
 * @param {string} slug
 * @param {string} slot
 */
export async function accountsPictures(slug, slot) {
  const sent = await hear(slug, slot, "pictures", "solved");
  const unsent = unsentAt(slug, slot)
    .filter(({ body }) => body.outcome === "solved")
    .flatMap(({ picture }) => picture ?? []);
  return [...sent.filter((id) => !unsent.includes(id)), ...unsent];
}

/**
 * List the codes that have a result of any kind.
 * @param {string} slug
 * @param {string} slot
 */
export async function accountsCodes(slug, slot) {
  const sent = await hear(slug, slot, "finished", "codes");
  return [...sent, ...unsentAt(slug, slot).map(({ body }) => body.code)];
}

/**
 * With no connection, the list last heard stands in.
 * @param {string} slug
 * @param {string} slot
 * @param {string} route
 * @param {string} field Where the reply has the list.
 * @returns {Promise<string[]>}
 */
async function hear(slug, slot, route, field) {
  const key = `${ACCOUNT_PREFIX}${slug}:${route}:${slot}`;
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const heard = await fetch(address(`games/${slug}/api/${route}/`, { slot }), { signal })
    .then((reply) => reply.json())
    .catch(() => null);
  if (heard?.user === userId) storage.write(key, heard[field]);
  return storage.read(key, Array.isArray) ?? [];
}

/**
 * @param {string} slug
 * @param {string} slot
 */
function unsentAt(slug, slot) {
  return unsentResults().filter((letter) => letter.slug === slug && slotKey(letter.body) === slot);
}
