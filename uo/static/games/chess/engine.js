/** Chess puzzles. A code is a Lichess id, and its puzzle is looked up, not made. */

import { offering } from "../../kit/engines/interface.js";
import { BANDS } from "./bands.js";
import { fetchPuzzle } from "./shelf.js";

export { check } from "./rules.js";

export const SLOTS = BANDS.map((difficulty) => ({ size: null, difficulty }));
const ID_FORM = /^[A-Za-z0-9]{1,12}$/;

/**
 * @param {import("../../kit/engines/interface.js").Slot} slot
 * @param {string} id
 */
async function lookUp(slot, id) {
  const { difficulty, puzzle, answer } = await fetchPuzzle(id);
  if (difficulty !== slot.difficulty) {
    throw new RangeError(`The puzzle ${id} is ${difficulty}, not ${slot.difficulty}.`);
  }
  return { puzzle, answer };
}

export const generate = offering(SLOTS, { 1: lookUp }, ID_FORM);
