/** Names for the parts of the board that can light up. */

/** @param {number} galaxy */
export function centrePart(galaxy) {
  return `centre:${galaxy}`;
}

/**
 * The ring round a centre that a hint argues against.
 * @param {number} galaxy
 */
export function rivalPart(galaxy) {
  return `rival:${galaxy}`;
}

/** @param {number} edge */
export function edgePart(edge) {
  return `edge:${edge}`;
}
