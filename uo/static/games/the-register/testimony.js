/** Drawing statements that are true of a register. */

import { COMPARISONS, GUEST, KINDS } from "./statements.js";

/** @import { Stream } from "../../kit/stream.js" */
/** @import { Row, Statement } from "./statements.js" */

/** @param {number[]} numbers */
export function sorted(numbers) {
  return [...numbers].sort((one, other) => one - other);
}

/**
 * Alternatives are sorted, so that their order gives nothing away.
 * @param {string} recipe
 * @param {Row[]} rows
 * @param {Stream} stream
 * @returns {Statement}
 */
export function drawStatement(recipe, rows, stream) {
  const people = stream.shuffle([...rows]);
  if (recipe in COMPARISONS) return { form: recipe, items: compared(recipe, people, stream) };
  const kinds = stream.shuffle([...KINDS]);
  if (recipe === "pair") return { form: recipe, items: paired(people, kinds, stream) };
  const [one, other, third] = people.map((row) => kinds.map((kind) => row[kind]));
  /** @type {Record<string, number[]>} */
  const items = {
    same: sorted([one[0], one[1]]),
    not: sorted([one[0], other[1]]),
    neither: [one[0], ...sorted([other[1], third[1]])],
    "one-of": [one[0], ...sorted([one[1], other[1]])],
    either: [one[0], ...sorted([one[1], other[2]])],
    strangers: sorted([one[0], other[1], third[2]]),
  };
  return { form: recipe === "one-of" ? "either" : recipe, items: items[recipe] };
}

/**
 * @param {string} form
 * @param {Row[]} people
 * @param {Stream} stream
 */
function compared(form, people, stream) {
  const { scale, fits } = COMPARISONS[form];
  const pairs = people.flatMap((one) =>
    people.filter((other) => fits(one[scale], other[scale])).map((other) => [one, other]),
  );
  const kinds = KINDS.filter((kind) => kind !== scale);
  return stream.pick(pairs).map((row) => row[stream.pick(kinds)]);
}

/**
 * Name two guests twice over, with any surname in the first half.
 * @param {Row[]} people
 * @param {number[]} kinds
 * @param {Stream} stream
 */
function paired([one, other], kinds, stream) {
  const halves = [kinds.slice(0, 2), kinds.slice(2)];
  if (!halves[0].includes(GUEST)) halves.reverse();
  return halves.flatMap((half) => sorted([one[half[0]], other[stream.pick(half)]]));
}
