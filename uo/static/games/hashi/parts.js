/** Names for the parts of a Hashi board that can light up. */

/** @param {number} island */
export function islandPart(island) {
  return `island:${island}`;
}

/** @param {number} gap */
export function gapPart(gap) {
  return `gap:${gap}`;
}
