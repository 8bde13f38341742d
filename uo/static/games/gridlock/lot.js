/** A lot: its cars, the lanes that they keep to, and where along them they stand. */

/**
 * @typedef {{game: string, lot: string, par: number}} Puzzle
 * @typedef {[letter: string, cells: number]} Move Right and down are positive.
 * @typedef {number[]} Position For each car, how many cells of its lane lie before it.
 *
 * @typedef {object} Car
 * @property {string} letter
 * @property {number} length
 * @property {number} first The first cell of its lane.
 * @property {number} stride From one cell of its lane to the next.
 *
 * @typedef {{cars: Car[], position: Position}} Lot Its cars are in the order of their letters.
 */

export const SIDE = 6;
export const EXIT_ROW = 2;
export const EMPTY = ".";
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The red car's place among the cars. */
export const RED = 0;
export const NOBODY = -1;
export const AT_EXIT = SIDE - 2;

/**
 * @param {string} text The cells, by rows.
 * @returns {Lot}
 */
export function readLot(text) {
  const letters = [...LETTERS].filter((letter) => text.includes(letter));
  const cars = letters.map((letter) => {
    const cell = text.indexOf(letter);
    const stride = text[cell + 1] === letter ? 1 : SIDE;
    const length = (text.lastIndexOf(letter) - cell) / stride + 1;
    return { letter, length, first: stride === 1 ? cell - (cell % SIDE) : cell % SIDE, stride };
  });
  const position = cars.map(({ letter, first, stride }) => (text.indexOf(letter) - first) / stride);
  return { cars, position };
}

/** @param {Car} car */
export function isAcross(car) {
  return car.stride === 1;
}

/**
 * @param {Car} car
 * @param {number} offset
 */
export function cellsOf({ length, first, stride }, offset) {
  return Array.from({ length }, (_, along) => first + (offset + along) * stride);
}

/**
 * Which car stands on each cell, or `NOBODY`.
 * @param {Lot} lot
 * @returns {number[]}
 */
export function owners({ cars, position }) {
  const owner = Array(SIDE * SIDE).fill(NOBODY);
  for (const [index, car] of cars.entries()) {
    for (const cell of cellsOf(car, position[index])) owner[cell] = index;
  }
  return owner;
}

/**
 * The cells that a car would drive on to, nearest first, as far as the lot's edge.
 * @param {Lot} lot
 * @param {number} index
 * @param {number} cells
 */
export function pathOf({ cars, position }, index, cells) {
  const { length, first, stride } = cars[index];
  const nose = cells > 0 ? position[index] + length - 1 : position[index];
  return Array.from({ length: Math.abs(cells) }, (_, step) => nose + Math.sign(cells) * (step + 1))
    .filter((along) => along >= 0 && along < SIDE)
    .map((along) => first + along * stride);
}

/**
 * The cars that stand in the way of a slide, nearest first.
 * @param {Lot} lot
 * @param {number} index
 * @param {number} cells
 */
export function blockers(lot, index, cells) {
  const owner = owners(lot);
  const met = pathOf(lot, index, cells).map((cell) => owner[cell]);
  return [...new Set(met)].filter((other) => other !== NOBODY);
}

/**
 * How far a car can slide: back, as a number of at most 0, and forth.
 * @param {Lot} lot
 * @param {number} index
 */
export function reach(lot, index) {
  const owner = owners(lot);
  const [back, forth] = [-SIDE, SIDE].map((cells) => {
    const path = pathOf(lot, index, cells);
    const blocked = path.findIndex((cell) => owner[cell] !== NOBODY);
    return blocked < 0 ? path.length : blocked;
  });
  return { back: 0 - back, forth };
}

/**
 * @param {Lot} lot
 * @param {string} letter
 */
export function indexOf({ cars }, letter) {
  return cars.findIndex((car) => car.letter === letter);
}

/**
 * @param {Lot} lot
 * @param {Move} move
 * @returns {Lot}
 */
export function after(lot, [letter, cells]) {
  const index = indexOf(lot, letter);
  return { ...lot, position: lot.position.with(index, lot.position[index] + cells) };
}

/** @param {Lot} lot */
export function isSolved({ position }) {
  return position[RED] === AT_EXIT;
}
