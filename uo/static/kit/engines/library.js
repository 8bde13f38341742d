/** A game's ready-made pictures, fetched a few at a time. */

import { readJson } from "../lib/json.js";
import { ALPHABET } from "./interface.js";

/** @import { Made, Slot } from "./interface.js" */

/**
 * A line of a library's index. A retired picture keeps its codes, but is no longer handed out.
 * @typedef {{id: string, subject: string, retired: boolean}} Picture
 */

export const PLACE_LETTERS = 3;
const SHARD_LENGTH = 8;

/** @template Puzzle, Answer */
export class Library {
  /** @param {string} slug */
  constructor(slug) {
    this.folder = new URL(`../../games/${slug}/library/`, import.meta.url);
  }

  /**
   * @param {Slot} slot
   * @returns {Promise<Picture[]>}
   */
  pictures(slot) {
    return this.#read(slot, "index");
  }

  /**
   * Serve as a version of an engine.
   * @param {Slot} slot
   * @param {string} code
   * @returns {Promise<Made<Puzzle, Answer>>}
   */
  make = async (slot, code) => {
    const place = placeOf(code, (await this.pictures(slot)).length);
    const shard = await this.#read(slot, Math.floor(place / SHARD_LENGTH));
    return structuredClone(shard[place % SHARD_LENGTH]);
  };

  /**
   * @param {Slot} slot
   * @param {string | number} name
   */
  #read({ size }, name) {
    return readJson(new URL(`${size}/${name}.json`, this.folder));
  }
}

/**
 * Read a code's last letters as a place. They wrap round, so every code has a picture.
 * @param {string} code
 * @param {number} length
 */
function placeOf(code, length) {
  const digits = [...code.slice(-PLACE_LETTERS)].map((letter) => ALPHABET.indexOf(letter));
  return digits.reduce((number, digit) => number * ALPHABET.length + digit) % length;
}

/**
 * Write a place as the last letters of a code.
 * @param {number} place
 */
export function placeLetters(place) {
  const digits = [...place.toString(ALPHABET.length).padStart(PLACE_LETTERS, "0")];
  return digits.map((digit) => ALPHABET[Number.parseInt(digit, ALPHABET.length)]).join("");
}
