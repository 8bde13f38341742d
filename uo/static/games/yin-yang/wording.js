/** Names for stones: in words, and as parts of the board. */

export const NAMES = ["empty", "black", "white"];

/**
 * The small stone that a what-if shows in an empty cell.
 * @param {number} cell
 * @param {number} colour
 */
export function supposedPart(cell, colour) {
  return `supposed:${cell}:${NAMES[colour]}`;
}
