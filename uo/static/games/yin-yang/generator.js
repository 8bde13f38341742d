/** Making a puzzle: plant an answer, then take away every given that logic can win back. */

import { settle } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { thin } from "../../kit/engines/thinning.js";
import { Stream } from "../../kit/stream.js";
import { BLACK, EMPTY, layoutOf, WHITE } from "./layout.js";
import { plant } from "./planting.js";
import { Position } from "./position.js";
import { EASY, UP_TO_MEDIUM, whatIf } from "./solver.js";

/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Puzzle } from "./rules.js" */

export const SLOTS = [
  { size: 6, difficulty: "easy" },
  { size: 6, difficulty: "medium" },
  { size: 8, difficulty: "easy" },
  { size: 8, difficulty: "medium" },
  { size: 8, difficulty: "hard" },
  { size: 10, difficulty: "medium" },
  { size: 10, difficulty: "hard" },
  { size: 12, difficulty: "medium" },
  { size: 12, difficulty: "hard" },
];

const MOST_ATTEMPTS = 500;

/** @type {Record<string, number>} */
const BATCH = { easy: 2, medium: 2, hard: 1 };

/** The chance that a hard puzzle tries dropping a border cell before any inner one. */
const BORDER_FIRST = 0.9;

/** The share of the board that the tier below must leave empty. */
const LEAST_LEFT = 0.3;

/** How many givens one colour may have for each of the other's. */
const MOST_LOPSIDED = 3;

/** Known to give a puzzle at every slot, for a code that runs out of attempts. */
const RESERVE_SEED = "yin-yang|reserve";

/**
 * @param {Slot} slot
 * @param {Stream} stream
 * @returns {Made<Puzzle, number[]>}
 */
export function generate(slot, stream, mostAttempts = MOST_ATTEMPTS) {
  const { size, difficulty: tier } = /** @type {(typeof SLOTS)[number]} */ (slot);
  const layout = layoutOf(size, size);
  for (let attempt = 0; attempt < mostAttempts; attempt++) {
    const answer = plant(layout, stream);
    if (!answer) continue;
    const order = droppingOrder(tier, layout, stream);
    const givens = thin(answer, order, recovers.bind(null, tier, layout), BATCH[tier]);
    if (isBalanced(givens) && needs(tier, layout, givens)) {
      return { puzzle: { game: "yin-yang", w: size, h: size, givens }, answer };
    }
  }
  return generate(slot, new Stream(RESERVE_SEED));
}

/**
 * Givens on the border make for long free arcs, so a hard puzzle loses most of them first.
 * @param {string} tier
 * @param {Layout} layout
 * @param {Stream} stream
 */
function droppingOrder(tier, layout, stream) {
  const order = stream.shuffle(range(layout.grid.size));
  if (tier !== "hard") return order;
  const early = new Set(layout.border.filter(() => stream.chance(BORDER_FIRST)));
  return [...order.filter((cell) => early.has(cell)), ...order.filter((cell) => !early.has(cell))];
}

/**
 * @param {string} tier
 * @param {Layout} layout
 * @param {number[]} givens
 * @param {number[]} dropped
 */
function recovers(tier, layout, givens, dropped) {
  const position = new Position(layout, givens);
  let rules = tier === "easy" ? EASY : UP_TO_MEDIUM;
  if (tier === "hard") {
    // Suppositions further from what was dropped cost much and seldom help.
    const nearby = dropped.flatMap((cell) => [cell, ...layout.grid.touching[cell]]);
    rules = [...rules, () => whatIf(position, nearby)];
  }
  const recovered = () => dropped.every((cell) => position.stones[cell] !== EMPTY);
  settle(position, rules, recovered);
  return recovered();
}

/** @param {number[]} givens */
function isBalanced(givens) {
  const counts = [BLACK, WHITE].map((colour) => givens.filter((given) => given === colour).length);
  return Math.max(...counts) <= MOST_LOPSIDED * Math.min(...counts);
}

/**
 * @param {string} tier
 * @param {Layout} layout
 * @param {number[]} givens
 */
function needs(tier, layout, givens) {
  if (tier === "easy") return true;
  const position = new Position(layout, givens);
  settle(position, tier === "medium" ? EASY : UP_TO_MEDIUM);
  return position.count(EMPTY) >= LEAST_LEFT * layout.grid.size;
}
