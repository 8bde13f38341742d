/** For a game that cannot always be won: dealing what can be, and saying so. */

import { slotKey } from "../engines/interface.js";
import { find, findAll } from "../lib/dom.js";
import { guestResults } from "../records/guest-results.js";
import { preference } from "../records/preferences.js";
import { unfinishedHere } from "../unfinished/list.js";
import { userId } from "../web/site.js";
import { attachSwitches, optionsKey } from "./preferences.js";
import { NOT_LOADED } from "./puzzles.js";

/** @import { Slot } from "../engines/interface.js" */
/** @import { Game, Winnable } from "../game.js" */
/** @import { Choice, GameInfo } from "./choice.js" */

const SWITCH = { name: "winnable", label: "Winnable deals", initial: true };

/**
 * The switch stands where new puzzles are chosen, since it changes nothing about the one in hand.
 * @param {GameInfo} gameInfo
 * @param {Game} game
 */
export function offerWinnable({ slug }, game) {
  if (!game.winnable) return;
  attachSwitches(find("#winnable-switch"), [{ ...SWITCH, key: optionsKey(slug) }]);
  find("#winnable-choice").hidden = false;
}

/**
 * Draw a winnable puzzle that the player has not met, since a first result stands.
 * @param {GameInfo} gameInfo
 * @param {Winnable<unknown>} winnable
 * @param {Slot} slot
 * @returns {Promise<string | null>} Null if the switch is off, or the player has met them all.
 */
export async function winnableCode({ slug }, winnable, slot) {
  if (!(preference(optionsKey(slug), SWITCH.name) ?? SWITCH.initial)) return null;
  const listing = winnable.codes(slot).catch(() => {
    throw new Error(NOT_LOADED);
  });
  const [codes, finished] = await Promise.all([listing, finishedCodes(slug, slotKey(slot))]);
  const met = new Set([...finished, ...unfinishedHere([slug]).map(({ name }) => name.code)]);
  const fresh = codes.filter((code) => !met.has(code));
  return fresh[Math.floor(Math.random() * fresh.length)] ?? null;
}

/**
 * @param {string} slug
 * @param {string} slot
 */
async function finishedCodes(slug, slot) {
  if (userId) return (await import("../records/account-lists.js")).accountsCodes(slug, slot);
  return guestResults(slug).flatMap(({ b, code }) => (b === slot ? [code] : []));
}

/**
 * Tell whether a puzzle is known to be winnable, however it was come by, and if so say so.
 * @param {Choice} choice
 * @param {Game} game
 */
export async function markIfWinnable({ gameInfo, name }, { winnable }) {
  if (!winnable || name.engine !== Math.max(...gameInfo.versions)) return false;
  // The puzzle can be played without the list.
  const codes = await winnable.codes(name).catch(() => null);
  if (!codes?.includes(name.code)) return false;
  for (const words of findAll("[data-if-winnable]")) words.hidden = false;
  return true;
}
