/** The tokens that hold this browser's seats. They are secrets, so no record file has them. */

import * as storage from "../lib/storage.js";
import { userId } from "../web/site.js";

/** @typedef {{table: string, token: string}} Held */

const SEATS_KEPT = 20;

/**
 * @param {string} kind What is played, such as a game's slug.
 * @param {number | null} player
 */
const keyOf = (kind, player) => `uo:${kind}:seats${player ? `@${player}` : ""}`;

/**
 * @param {string} kind
 * @param {number | null} player
 * @returns {Held[]} Newest first.
 */
function heldBy(kind, player) {
  const isSound = (/** @type {any[]} */ seats) => seats.every((it) => it.table && it.token);
  return storage.read(keyOf(kind, player), isSound) ?? [];
}

/**
 * List the seats held here, newest first. A guest who signs in keeps theirs.
 * @param {string} kind
 */
export function heldSeats(kind) {
  return [...(userId ? heldBy(kind, userId) : []), ...heldBy(kind, null)];
}

/**
 * @param {string} kind
 * @param {string} table
 */
export function tokenFor(kind, table) {
  return heldSeats(kind).find((held) => held.table === table)?.token ?? null;
}

/**
 * @param {string} kind
 * @param {string} table
 * @param {string} token
 */
export function keepToken(kind, table, token) {
  const others = heldBy(kind, userId).filter((held) => held.table !== table);
  storage.write(keyOf(kind, userId), [{ table, token }, ...others].slice(0, SEATS_KEPT));
}

/**
 * @param {string} kind
 * @param {string} table
 */
export function forgetToken(kind, table) {
  for (const player of new Set([userId, null])) {
    const others = heldBy(kind, player).filter((held) => held.table !== table);
    storage.write(keyOf(kind, player), others);
  }
}
