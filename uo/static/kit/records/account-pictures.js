/** The pictures that the signed-in player has solved, on any device. */

import { slotKey } from "../engines/slots.js";
import * as storage from "../lib/storage.js";
import { address, userId } from "../web/site.js";
import { unsentResults } from "./outbox.js";
import { ACCOUNT_PREFIX } from "./solved.js";

/** A new puzzle should not wait long on a poor line, when the last list will nearly do. */
const PATIENCE_MILLISECONDS = 2000;

/**
 * List their ids, the latest last. With no connection, the list last heard stands in.
 * @param {string} slug
 * @param {string} slot
 * @returns {Promise<string[]>}
 */
export async function accountsPictures(slug, slot) {
  const key = `${ACCOUNT_PREFIX}${slug}:pictures:${slot}`;
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const heard = await fetch(address(`games/${slug}/api/pictures/`, { slot }), { signal })
    .then((reply) => reply.json())
    .catch(() => null);
  if (heard?.user === userId) storage.write(key, heard.solved);
  const unsent = unsentResults()
    .filter((letter) => letter.slug === slug && letter.body.outcome === "solved")
    .filter(({ body }) => slotKey(body) === slot)
    .flatMap(({ picture }) => picture ?? []);
  const sent = storage.read(key, Array.isArray) ?? [];
  return [...sent.filter((/** @type {string} */ id) => !unsent.includes(id)), ...unsent];
}
