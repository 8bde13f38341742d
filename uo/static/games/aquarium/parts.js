/** Names for the parts of the board that can light up. */

/** @param {number} line */
export function cluePart(line) {
  return `clue:${line}`;
}
