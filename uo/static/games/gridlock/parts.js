/** What can light up on the board. */

/** @import { Car } from "./lot.js" */

/**
 * The car to move.
 * @param {Car} car
 */
export function carPart({ letter }) {
  return `car:${letter}`;
}

/**
 * A car that is waiting for that move.
 * @param {Car} car
 */
export function waitingPart({ letter }) {
  return `waiting:${letter}`;
}

/**
 * An arrow on the end of a car, which shows the way that it has to go.
 * @param {Car} car
 * @param {number} cells Only the sign counts.
 */
export function arrowPart({ letter }, cells) {
  return `arrow:${letter}:${Math.sign(cells)}`;
}

/**
 * A place in a car's lane where it could stand.
 * @param {Car} car
 * @param {number} offset
 */
export function bayPart({ letter }, offset) {
  return `bay:${letter}:${offset}`;
}
