/** Naming a slot, apart from the engines, for pages that make no puzzle. */

/**
 * The slot as it is stored and linked to: `10`, `8/medium` or `easy`.
 * @param {Partial<import("./interface.js").Slot>} slot
 */
export function slotKey({ size, difficulty }) {
  return [size, difficulty].filter(Boolean).join("/");
}

/** The slot of the host's own puzzles, whatever their size. The twin of `SLOT` in specials.py. */
export const SPECIAL = { size: null, difficulty: "special" };

/** @param {Partial<import("./interface.js").Slot>} slot */
export function isSpecial(slot) {
  return slotKey(slot) === slotKey(SPECIAL);
}
