/**
 * What witnesses can say, and when it is true.
 *
 * A case has four kinds of item, one of each to a guest. Item `kind * size + value` is that kind's
 * `value`th, and rooms and hours are numbered in their natural order.
 */

/**
 * @typedef {number[]} Row A line of the register: one guest's items, by kind.
 * @typedef {{form: string, items: number[]}} Statement
 *
 * @typedef {object} Comparison
 * @property {number} scale
 * @property {(first: number, second: number) => boolean} fits
 *   Given the two guests' items of that kind.
 */

export const KINDS = [0, 1, 2, 3];
export const [GUEST, ROOM, HOUR, THING] = KINDS;

/** @type {Record<string, Comparison>} */
export const COMPARISONS = {
  earlier: { scale: HOUR, fits: (first, second) => first < second },
  "hour-before": { scale: HOUR, fits: (first, second) => first + 1 === second },
  lower: { scale: ROOM, fits: (first, second) => first < second },
  "next-door": { scale: ROOM, fits: (first, second) => Math.abs(first - second) === 1 },
};

/**
 * @param {Row[]} rows
 * @param {number} item
 */
export function rowWith(rows, item) {
  return rows[rows.findIndex((row) => row.includes(item))];
}

/**
 * @param {Statement} statement
 * @param {Row[]} rows
 */
export function holds({ form, items }, rows) {
  const [first, ...others] = items.map((item) => rowWith(rows, item));
  switch (form) {
    case "same":
    case "either":
      return others.filter((other) => other === first).length === 1;
    case "not":
    case "neither":
      return !others.includes(first);
    case "strangers":
      return !others.includes(first) && others[0] !== others[1];
    case "pair": {
      const [second, ...halves] = others;
      return first !== second && halves.includes(first) && halves.includes(second);
    }
    default: {
      const { scale, fits } = COMPARISONS[form];
      return fits(first[scale], others[0][scale]);
    }
  }
}

/**
 * List the pairs of items that a statement gives to different guests, if only in passing.
 * @param {Statement} statement
 */
export function differentPeople({ form, items }) {
  const [first, second, third] = items;
  if (form === "strangers") return [items.slice(0, 2), [first, third], [second, third]];
  if (form === "either") return [[second, third]];
  if (form === "pair") return [items.slice(0, 2), items.slice(2)];
  return form in COMPARISONS ? [items] : [];
}

/**
 * List each item that a statement ties to just one of two others, followed by those two.
 * @param {Statement} statement
 */
export function choices({ form, items }) {
  if (form === "either") return [items];
  if (form !== "pair") return [];
  const [first, second, one, other] = items;
  return [
    [first, one, other],
    [second, one, other],
    [one, first, second],
    [other, first, second],
  ];
}
