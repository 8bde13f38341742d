/** How digits and houses are named in hints, problems and speech. */

import { listed } from "../../kit/lib/words.js";

/** @import { Layout } from "./layout.js" */

/** @type {Record<number, string[]>} By how many there are. */
const BANDS = { 2: ["top", "bottom"], 3: ["top", "middle", "bottom"] };
/** @type {Record<number, string[]>} */
const STACKS = { 2: ["left", "right"], 3: ["left", "middle", "right"] };

/**
 * `a 3`, `an 8`, `a 2, 3 or 5`.
 * @param {number[]} digits
 */
export function aDigit(...digits) {
  return `${digits[0] === 8 ? "an" : "a"} ${listed(digits, "or")}`;
}

/**
 * @param {Layout} layout
 * @param {number} house
 */
export function kindOf({ side }, house) {
  return ["row", "column", "box"][Math.floor(house / side)];
}

/**
 * `row 2`, `the top left box`.
 * @param {Layout} layout
 * @param {number} house
 */
export function houseName(layout, house) {
  const { side, boxesAcross } = layout;
  const index = house % side;
  if (!layout.boxes.includes(house)) return `${kindOf(layout, house)} ${index + 1}`;
  const band = BANDS[side / boxesAcross][Math.floor(index / boxesAcross)];
  const stack = STACKS[boxesAcross][index % boxesAcross];
  return band === stack ? "the centre box" : `the ${band} ${stack} box`;
}

/**
 * `rows 2 and 6`.
 * @param {Layout} layout
 * @param {number[]} lines
 */
export function linesName(layout, lines) {
  const numbers = lines.map((line) => (line % layout.side) + 1).sort();
  return `${kindOf(layout, lines[0])}s ${listed(numbers)}`;
}
