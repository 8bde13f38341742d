/** Gridlock without a page: a lot from a code, its rules and its solver. */

import { offering, seeded } from "../../kit/engines/interface.js";
import { generate as pick, SLOTS } from "./generator.js";
import { readLot } from "./lot.js";
import { shortest } from "./solver.js";

export { check } from "./rules.js";
export { SLOTS };

const LEAST_PAR = { easy: 6, medium: 13, hard: 25 };

export const generate = offering(SLOTS, seeded("gridlock", { 1: pick }));

/**
 * Give the difficulty that a lot's fewest moves put it at, and those moves.
 * @param {import("./lot.js").Puzzle} puzzle
 */
export function solve(puzzle) {
  const answer = shortest(readLot(puzzle.lot));
  if (!answer) return { tier: null, answer };
  const reached = Object.entries(LEAST_PAR).findLast(([, least]) => answer.length >= least);
  return { tier: reached?.[0] ?? "easy", answer };
}
