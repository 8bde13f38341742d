/** Small pieces of English for hints, labels and screen readers. */

const NUMBERS = new Intl.NumberFormat("en-US");
const PLURALS = new Intl.PluralRules("en");
// British English has no comma before the last item.
const LISTS = {
  and: new Intl.ListFormat("en-GB", { type: "conjunction" }),
  or: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};

/**
 * `bridge` for one, and `bridges` for any other count.
 * @param {number} count
 * @param {string} noun
 * @param {string} [plural]
 */
export function nounFor(count, noun, plural = `${noun}s`) {
  return PLURALS.select(count) === "one" ? noun : plural;
}

/**
 * `1 bridge`, `1,200 bridges`.
 * @param {number} count
 * @param {string} noun
 * @param {string} [plural]
 */
export function counted(count, noun, plural) {
  return `${NUMBERS.format(count)} ${nounFor(count, noun, plural)}`;
}

/**
 * `a`, `a and b`, `a, b and c`.
 * @param {(string | number)[]} items
 * @param {keyof typeof LISTS} [conjunction]
 */
export function listed(items, conjunction = "and") {
  return LISTS[conjunction].format(items.map(String));
}

/**
 * `the cell` for one, and `each cell` for several.
 * @param {unknown[]} items
 * @param {string} noun
 */
export function theOrEach(items, noun) {
  return `${items.length > 1 ? "each" : "the"} ${noun}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * `row 2, column 5`.
 * @param {number} cell
 * @param {number} width
 */
export function placeOf(cell, width) {
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}

/**
 * `0:07`, `12:30`, `1:02:03`.
 * @param {number} seconds
 */
export function clockTime(seconds) {
  const whole = Math.floor(seconds);
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  const hours = Math.floor(whole / 3600);
  const minutes = Math.floor(whole / 60) % 60;
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
