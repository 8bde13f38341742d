/** Names for the parts of the board that can light up. */

/** @param {number} island */
export function islandPart(island) {
  return `island:${island}`;
}

/** @param {number} gap */
export function gapPart(gap) {
  return `gap:${gap}`;
}
