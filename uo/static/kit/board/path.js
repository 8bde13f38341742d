/** Geometry that pointers and keys share. */

/** @import { Point } from "../game.js" */

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * Points from just after `from` up to `to`, no further apart than `spacing`. A fast drag gives
 * few samples, and must skip nothing between them.
 * @param {Point} from
 * @param {Point} to
 * @param {number} spacing
 * @returns {Point[]}
 */
export function pointsBetween(from, to, spacing) {
  const steps = Math.max(1, Math.ceil(distance(from, to) / spacing));
  return Array.from({ length: steps }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / steps,
    y: from.y + ((to.y - from.y) * (step + 1)) / steps,
  }));
}

/**
 * The index of the spot closest to a point.
 * @param {Point[]} spots
 * @param {Point} point
 */
export function nearestSpot(spots, point) {
  const distances = spots.map((spot) => distance(spot, point));
  return distances.indexOf(Math.min(...distances));
}

/** How much more a step to the side counts than a step ahead, when an arrow chooses a spot. */
const SIDEWAYS_COST = 3;

/**
 * The nearest spot in a direction, or the same one if there is none.
 * @param {Point[]} spots
 * @param {number} from
 * @param {Point} direction
 */
export function spotTowards(spots, from, direction) {
  const costs = spots.map(({ x, y }) => {
    const [across, down] = [x - spots[from].x, y - spots[from].y];
    const ahead = across * direction.x + down * direction.y;
    const sideways = Math.abs(across * direction.y - down * direction.x);
    return ahead > 0 ? ahead + SIDEWAYS_COST * sideways : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : from;
}
