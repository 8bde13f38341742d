/** What every game's engine.js is built from. */

import { Stream } from "../stream.js";
import { slotKey } from "./slots.js";

export { slotKey };

/**
 * @typedef {{size: number | null, difficulty: string | null}} Slot
 * @typedef {Slot & {code: string, engine: number}} PuzzleName
 * @typedef {Partial<Slot> & {code: string, engine?: number}} Order
 *   A name as a caller may give it: the version defaults to the newest.
 */

/**
 * @template Puzzle, Answer
 * @typedef {{puzzle: Puzzle, answer: Answer}} Made
 */

export const ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
export const CODE_LENGTH = 6;

/**
 * Undo the ways in which people write a code: in any case, with spaces or hyphens.
 * @param {string} typed
 */
export function tidyCode(typed) {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}

/**
 * Build an engine's `generate`, which refuses what it does not offer before any work is done.
 * @template Result
 * @param {Slot[]} slots
 * @param {Record<number, (slot: Slot, code: string) => Result>} versions
 * @param {RegExp} [codeForm]
 * @returns {(order: Order) => Result}
 */
export function offering(slots, versions, codeForm = RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`)) {
  const newest = Math.max(...Object.keys(versions).map(Number));
  return (order) => {
    const version = order.engine ?? newest;
    const slot = slots.find((offered) => slotKey(offered) === slotKey(order));
    if (!slot) throw new RangeError(`This game does not offer ${slotKey(order) || "that slot"}.`);
    if (!Object.hasOwn(versions, version)) {
      throw new RangeError(`This game has no engine version ${version}.`);
    }
    const code = [order.code, tidyCode(String(order.code))].find((each) => codeForm.test(each));
    if (!code) throw new RangeError(`${order.code} is not a puzzle code.`);
    return versions[version](slot, code);
  };
}

/**
 * Give each version's generator the stream that belongs to a slot and a code.
 * @template Result
 * @param {string} slug
 * @param {Record<number, (slot: Slot, stream: Stream) => Result>} generators
 * @returns {Record<number, (slot: Slot, code: string) => Result>}
 */
export function seeded(slug, generators) {
  const makers = Object.entries(generators).map(([version, generate]) => {
    /** @type {(slot: Slot, code: string) => Result} */
    const make = (slot, code) => {
      const seed = [slug, version, slot.size, slot.difficulty, code].filter(Boolean).join("|");
      return generate(slot, new Stream(seed));
    };
    return [version, make];
  });
  return Object.fromEntries(makers);
}
