/**
 * What a day gets on a site with no server, from public values alone. These formulas never change,
 * since every copy of such a site must agree on them.
 */

import { ALPHABET, CODE_LENGTH } from "./engines/interface.js";

const HASH_START = 1779033703;
const HASH_FACTOR = 3432918353;
const MULBERRY_STEP = 0x6d2b79f5;
const BITS_A_LETTER = 5;

/** The place in a lineup that each day gets, from Monday on, as `week_level` in daily.py has it. */
const WEEK_LEVELS = [0, 0, 1, 1, 1, 1, 2];
const FIRST_MONDAY = Date.parse("1970-01-05");
const DAY_MILLISECONDS = 86_400_000;

/**
 * Draw six letters from mulberry32, seeded with a hash of the three.
 * @param {string} slug
 * @param {string} day
 * @param {string} [tag]
 */
export function keylessCode(slug, day, tag = "v1") {
  let state = hash(`${slug}:${day}:${tag}`);
  const letters = Array.from({ length: CODE_LENGTH }, () => {
    state = (state + MULBERRY_STEP) | 0;
    let word = Math.imul(state ^ (state >>> 15), state | 1);
    word ^= word + Math.imul(word ^ (word >>> 7), word | 61);
    return ALPHABET[(word ^ (word >>> 14)) >>> (32 - BITS_A_LETTER)];
  });
  return letters.join("");
}

/** @param {string} text */
function hash(text) {
  let state = HASH_START ^ text.length;
  for (let at = 0; at < text.length; at++) {
    state = Math.imul(state ^ text.charCodeAt(at), HASH_FACTOR);
    state = (state << 13) | (state >>> 19);
  }
  return state;
}

/**
 * Give a day's place in a lineup, and its turn: how many days have had that place before it.
 * @param {string} day
 */
export function placeInWeek(day) {
  const days = (Date.parse(day) - FIRST_MONDAY) / DAY_MILLISECONDS;
  const weeks = Math.floor(days / WEEK_LEVELS.length);
  const weekday = days - weeks * WEEK_LEVELS.length;
  const level = WEEK_LEVELS[weekday];
  const daysAWeek = WEEK_LEVELS.filter((each) => each === level).length;
  return { level, turn: weeks * daysAWeek + weekday - WEEK_LEVELS.indexOf(level) };
}
