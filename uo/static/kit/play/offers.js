/** What to play next, once a puzzle is finished. */

import { slotKey } from "../engine/interface.js";
import { address } from "../site.js";
import { playAddress } from "./choice.js";

/** @import { Choice } from "./choice.js" */
/** @typedef {{text: string, href: string}} Offer */

/**
 * @param {Choice} choice
 * @returns {Offer}
 */
export function nextOffer({ declared, mode, name }) {
  if (mode === "daily") return { text: "More dailies", href: address("dailies/") };
  return {
    text: "Play another",
    href: playAddress(declared, { mode: "endless", slot: slotKey(name) }),
  };
}
