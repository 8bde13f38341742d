/** What cars, places and moves are called, on the page and to a screen reader. */

import { capitalised, counted, listed, nounFor } from "../../kit/lib/words.js";
import { blockers, cellsOf, isAcross, RED, reach, SIDE } from "./lot.js";

/** @import { Car, Lot } from "./lot.js" */

const NUMBERS = ["one", "two", "three", "four"];

/**
 * `the red car`, `car B`, `truck C`.
 * @param {Lot} lot
 * @param {number} index
 */
export function nameOf({ cars }, index) {
  const { length, letter } = cars[index];
  return index === RED ? "the red car" : `${length > 2 ? "truck" : "car"} ${letter}`;
}

/**
 * @param {Car} car
 * @param {number} cells
 */
export function directionOf(car, cells) {
  if (isAcross(car)) return cells > 0 ? "right" : "left";
  return cells > 0 ? "down" : "up";
}

/**
 * `left two cells`.
 * @param {Car} car
 * @param {number} cells
 */
export function distanceOf(car, cells) {
  const count = Math.abs(cells);
  return `${directionOf(car, cells)} ${NUMBERS[count - 1]} ${nounFor(count, "cell")}`;
}

/**
 * `Truck C, column 4, rows 1 to 3.`
 * @param {Lot} lot
 * @param {number} index
 */
export function whereIs(lot, index) {
  const [car, offset] = [lot.cars[index], lot.position[index]];
  const [cell] = cellsOf(car, offset);
  const lane = isAcross(car)
    ? `row ${Math.floor(cell / SIDE) + 1}, columns`
    : `column ${(cell % SIDE) + 1}, rows`;
  return `${capitalised(nameOf(lot, index))}, ${lane} ${offset + 1} to ${offset + car.length}.`;
}

/**
 * What a car would run into, going one way.
 * @param {Lot} lot
 * @param {number} index
 * @param {number} sign
 */
function obstacle(lot, index, sign) {
  const [nearest] = blockers(lot, index, sign * SIDE);
  if (nearest !== undefined) return nameOf(lot, nearest);
  return index === RED && sign > 0 ? "the exit" : "the kerb";
}

/**
 * A car's place, how far it can go each way, and what stops it.
 * @param {Lot} lot
 * @param {number} index
 */
export function describeCar(lot, index) {
  const car = lot.cars[index];
  const { back, forth } = reach(lot, index);
  const ways = [back, forth].map((cells, side) => {
    const sign = side === 0 ? -1 : 1;
    const room = cells === 0 ? "" : `${counted(Math.abs(cells), "free cell")}, then `;
    return `${capitalised(directionOf(car, sign))}: ${room}${obstacle(lot, index, sign)}.`;
  });
  return [whereIs(lot, index), ...ways].join(" ");
}

/**
 * Why a car cannot go one way.
 * @param {Lot} lot
 * @param {number} index
 * @param {number} sign
 */
export function refusal(lot, index, sign) {
  return `${capitalised(nameOf(lot, index))} is up against ${obstacle(lot, index, sign)}.`;
}

/**
 * Which ways a car's lane runs.
 * @param {Lot} lot
 * @param {number} index
 */
export function laneRule(lot, index) {
  const ways = [-1, 1].map((sign) => directionOf(lot.cars[index], sign));
  return `${capitalised(nameOf(lot, index))} only goes ${listed(ways)}.`;
}

/**
 * @param {number} moves
 * @param {number} par
 */
export function againstPar(moves, par) {
  if (moves === par) return `Out in ${counted(par, "move")}. That is par: there is no shorter way.`;
  return `Out in ${counted(moves, "move")}, ${moves - par} over par. It can be done in ${par}.`;
}
