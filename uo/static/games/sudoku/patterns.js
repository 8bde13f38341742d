/** Techniques of a fixed shape. Singles find candidates to place, and the rest those to remove. */

import { digitsIn } from "../../kit/digits/marks.js";

/** @import { Finding, Position } from "./position.js" */

/** @typedef {Generator<Finding>} Findings Some may have found nothing to remove. */

/** @type {(items: number[], unwanted: number[]) => number[]} */
const without = (items, unwanted) => items.filter((item) => !unwanted.includes(item));

/**
 * A cell has one candidate.
 * @param {Position} position
 * @returns {Findings}
 */
export function* nakedSingle(position) {
  for (const cell of position.layout.cells) {
    if (position.options(cell).length !== 1) continue;
    yield { found: position.among([cell]), pattern: [], houses: position.layout.housesOf[cell] };
  }
}

/**
 * A digit has one place in a house.
 * @param {Position} position
 * @returns {Findings}
 */
export function* hiddenSingle(position) {
  const { layout, candidates } = position;
  for (const house of layout.everyHouse) {
    let [once, twice] = [0, 0];
    for (const cell of layout.houses[house]) {
      twice |= once & candidates[cell];
      once |= candidates[cell];
    }
    for (const digit of digitsIn(once & ~twice)) {
      yield { found: position.among(layout.houses[house], [digit]), pattern: [], houses: [house] };
    }
  }
}

/**
 * A digit's places in a box lie in one line, so the rest of the line cannot have it.
 * @param {Position} position
 * @returns {Findings}
 */
export function* pointing(position) {
  const { boxes, rowOf, columnOf } = position.layout;
  yield* confined(position, boxes, rowOf);
  yield* confined(position, boxes, columnOf);
}

/**
 * A digit's places in a line lie in one box, so the rest of the box cannot have it.
 * @param {Position} position
 * @returns {Findings}
 */
export function claiming(position) {
  const { rows, columns, boxOf } = position.layout;
  return confined(position, [...rows, ...columns], boxOf);
}

/**
 * Some cells of a house have only as many digits between them, so no other cell has those.
 * @param {Position} position
 * @param {number} size
 * @returns {Findings}
 */
export function* nakedSet(position, size) {
  for (const house of position.layout.everyHouse) {
    const all = position.layout.houses[house];
    for (const [cells, digits] of lockedSets(all, (cell) => position.options(cell), size)) {
      const found = position.among(without(all, cells), digits);
      yield { found, pattern: position.among(cells), houses: [house] };
    }
  }
}

/**
 * Some digits have only as many places in a house, so those cells hold nothing else.
 * @param {Position} position
 * @param {number} size
 * @returns {Findings}
 */
export function* hiddenSet(position, size) {
  const all = position.layout.digits;
  for (const house of position.layout.everyHouse) {
    for (const [digits, cells] of lockedSets(all, (digit) => position.places(house, digit), size)) {
      const found = position.among(cells, without(all, digits));
      yield { found, pattern: position.among(cells, digits), houses: [house] };
    }
  }
}

/**
 * A digit's places in some lines lie in as many crossing lines, which have it nowhere else.
 * @param {Position} position
 * @param {number} size
 * @returns {Findings}
 */
export function* fish(position, size) {
  const { rows, columns, rowOf, columnOf, digits } = position.layout;
  for (const [bases, coverOf] of [
    [rows, columnOf],
    [columns, rowOf],
  ]) {
    for (const digit of digits) {
      const places = (/** @type {number} */ line) => position.places(line, digit);
      const coversOf = (/** @type {number} */ base) => places(base).map((cell) => coverOf[cell]);
      for (const [houses, covers] of lockedSets(bases, coversOf, size)) {
        const inside = houses.flatMap(places);
        const found = position.among(without(covers.flatMap(places), inside), [digit]);
        yield { found, pattern: position.among(inside, [digit]), houses, covers };
      }
    }
  }
}

/**
 * A cell of X or Y sees one of X or Z and one of Y or Z, so what sees both is not Z.
 * @param {Position} position
 * @returns {Findings}
 */
export function* xyWing(position) {
  const { layout, candidates } = position;
  const twoWay = layout.cells.filter((cell) => position.options(cell).length === 2);
  for (const pivot of twoWay) {
    const seen = twoWay.filter((cell) => layout.sees(pivot, cell));
    for (const [first, second] of combinations(seen, 2)) {
      if ((candidates[first] ^ candidates[second]) !== candidates[pivot]) continue;
      const seeingBoth = layout.peers[first].filter((cell) => layout.sees(second, cell));
      const found = position.among(seeingBoth, digitsIn(candidates[first] & candidates[second]));
      yield { found, pattern: position.among([pivot, first, second]), houses: [] };
    }
  }
}

/**
 * @param {Position} position
 * @param {number[]} houses
 * @param {number[]} crossingOf
 * @returns {Findings}
 */
function* confined(position, houses, crossingOf) {
  for (const house of houses) {
    for (const digit of position.layout.digits) {
      const cells = position.places(house, digit);
      if (cells.length === 0) continue;
      const crossing = crossingOf[cells[0]];
      if (cells.some((cell) => crossingOf[cell] !== crossing)) continue;
      const found = position.among(without(position.places(crossing, digit), cells), [digit]);
      yield { found, pattern: position.among(cells, [digit]), houses: [house], covers: [crossing] };
    }
  }
}

/**
 * Yield each `size` keys that have just `size` options between them, with those options.
 * @param {number[]} keys
 * @param {(key: number) => number[]} optionsOf
 * @param {number} size
 */
function* lockedSets(keys, optionsOf, size) {
  const narrow = keys
    .map((key) => ({ key, options: optionsOf(key) }))
    .filter(({ options }) => options.length >= 2 && options.length <= size);
  for (const chosen of combinations(narrow, size)) {
    /** @type {Set<number>} */
    const pooled = new Set();
    for (const { options } of chosen) for (const option of options) pooled.add(option);
    if (pooled.size === size) yield [chosen.map(({ key }) => key), [...pooled]];
  }
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} size
 * @returns {Item[][]}
 */
function combinations(items, size, from = 0) {
  if (size === 0) return [[]];
  const all = [];
  for (let first = from; first <= items.length - size; first++) {
    for (const rest of combinations(items, size - 1, first + 1)) all.push([items[first], ...rest]);
  }
  return all;
}
