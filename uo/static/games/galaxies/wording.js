/** How places and galaxies are named to a player. */

/** @import { Centre, Sky } from "./sky.js" */

/**
 * `row 2, column 5`, or on a grid line `rows 2–3, column 5`.
 * @param {Centre} point In half cells.
 */
export function placeAt([x, y]) {
  /** @type {(noun: string, halves: number) => string} */
  const span = (noun, halves) =>
    halves % 2 ? `${noun} ${(halves + 1) / 2}` : `${noun}s ${halves / 2}–${halves / 2 + 1}`;
  return `${span("row", y)}, ${span("column", x)}`;
}

/**
 * @param {Sky} sky
 * @param {number} galaxy
 */
export function galaxyName(sky, galaxy) {
  return `the galaxy at ${placeAt(sky.centres[galaxy])}`;
}
