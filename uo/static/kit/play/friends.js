/** Where a daily solve stands among the player's friends. */

import { address } from "../web/site.js";
import { link } from "./voice.js";

/** @import { Words } from "./voice.js" */
/** @typedef {{id: number, name: string, rank: number, field: number}} LeaguePlace */

/**
 * A sentence for each of the player's leagues. The result is safe already, so a failure says nothing.
 * @param {string} slug
 * @returns {Promise<Words[][]>}
 */
export async function placesAmongFriends(slug) {
  const reply = await fetch(address("leagues/api/places/", { game: slug })).catch(() => null);
  /** @type {LeaguePlace[]} */
  const places = reply?.ok ? (await reply.json()).leagues : [];
  return places.map(({ id, name, rank, field }) => [
    field === 1 ? "The first to solve it in " : `#${rank} of ${field} so far in `,
    link(name, address(`leagues/${id}/`)),
  ]);
}
