/** Making a puzzle: plant tanks, then change one level at a time until the tier is just right. */

import { rulesUpTo, settle } from "../../kit/engines/deduction.js";
import { gridOf, range } from "../../kit/engines/grid.js";
import { Stream } from "../../kit/stream.js";
import { Layout } from "./layout.js";
import { plant } from "./planting.js";
import { Position } from "./position.js";
import { TIERS } from "./solver.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Puzzle } from "./rules.js" */

export const SLOTS = [
  { size: 6, difficulty: "easy" },
  { size: 8, difficulty: "easy" },
  { size: 8, difficulty: "medium" },
  { size: 8, difficulty: "hard" },
  { size: 10, difficulty: "easy" },
  { size: 10, difficulty: "medium" },
  { size: 10, difficulty: "hard" },
  { size: 12, difficulty: "medium" },
  { size: 12, difficulty: "hard" },
];

/**
 * @typedef {object} Recipe
 * @property {Rule<Position>[]} rules
 * @property {Rule<Position>[]} below The rules of the tier below.
 */

/**
 * @typedef {object} Trial
 * @property {number[]} levels
 * @property {number} faults How many cells it is from being a puzzle of the tier.
 * @property {number[]} stuck The tanks that the tier's rules leave undecided.
 */

/** @type {Record<number, number>} How many tanks a board of each size has. */
const TANKS = { 6: 10, 8: 16, 10: 22, 12: 30 };
const MOST_LAYOUTS = 200;
const MOST_CHANGES = 100;
const LEAST_WET_PERCENT = 40;
const MOST_WET_PERCENT = 62;
// The tier below must stall with at least this much of the board undecided.
const STALL_PERCENT = 40;
// Known to give a puzzle at every slot, for a code that runs out of layouts.
const RESERVE_SEED = "aquarium|reserve";

const EASY = rulesUpTo(TIERS, "easy");
const MEDIUM = rulesUpTo(TIERS, "medium");
const HARD = rulesUpTo(TIERS, "hard");

/** @type {Record<string, Recipe>} */
const RECIPES = {
  easy: { rules: EASY, below: [] },
  medium: { rules: MEDIUM, below: EASY },
  hard: { rules: HARD, below: MEDIUM },
};

/**
 * @param {Slot} slot
 * @param {Stream} stream
 * @returns {Made<Puzzle, number[]>}
 */
export function generate(slot, stream, mostLayouts = MOST_LAYOUTS) {
  const size = Number(slot.size);
  const grid = gridOf(size, size);
  const recipe = RECIPES[String(slot.difficulty)];
  for (let attempt = 0; attempt < mostLayouts; attempt++) {
    const regions = plant(grid, TANKS[size], stream);
    const tanks = { w: size, h: size, regions };
    const layout = new Layout(tanks);
    const levels = chooseLevels(layout, recipe, stream);
    if (!levels) continue;
    const totals = layout.totals(levels);
    const clues = { rows: totals.slice(0, size), cols: totals.slice(size) };
    return { puzzle: { game: "aquarium", ...tanks, ...clues }, answer: layout.water(levels) };
  }
  return generate(slot, new Stream(RESERVE_SEED));
}

/**
 * Keep each change that leaves no more faults. Return null if some are left at the end.
 * @param {Layout} layout
 * @param {Recipe} recipe
 * @param {Stream} stream
 */
function chooseLevels(layout, recipe, stream) {
  const tanks = range(layout.slices.length);
  const anyLevel = (/** @type {number} */ tank) => stream.int(layout.slices[tank].length + 1);
  let best = judge(layout, tanks.map(anyLevel), recipe);
  for (let change = 0; change < MOST_CHANGES && best.faults > 0; change++) {
    const tank = stream.pick(best.stuck.length > 0 ? best.stuck : tanks);
    const levels = best.levels.slice();
    levels[tank] = anyLevel(tank);
    if (levels[tank] === best.levels[tank]) continue;
    const trial = judge(layout, levels, recipe);
    if (trial.faults <= best.faults) best = trial;
  }
  return best.faults > 0 ? null : best.levels;
}

/**
 * @param {Layout} layout
 * @param {number[]} levels
 * @param {Recipe} recipe
 * @returns {Trial}
 */
function judge(layout, levels, recipe) {
  const { size } = layout.grid;
  const totals = layout.totals(levels);
  // Any dullness outweighs all other faults, so such a board need not be solved.
  const dullness = dullnessOf(layout, totals);
  if (dullness > 0) return { levels, faults: size + dullness, stuck: [] };
  const position = Position.blank(layout, totals);
  settle(position, recipe.below);
  const tooEasyBy = Math.max(0, percentOf(size, STALL_PERCENT) - position.openCells());
  settle(position, recipe.rules);
  return { levels, faults: tooEasyBy + position.openCells(), stuck: position.openTanks() };
}

/**
 * Count the lines that are all water or all air, and the cells too many of either.
 * @param {Layout} layout
 * @param {number[]} totals
 */
function dullnessOf({ grid }, totals) {
  const wet = totals.slice(0, grid.height).reduce((sum, total) => sum + total);
  const least = percentOf(grid.size, LEAST_WET_PERCENT);
  const most = percentOf(grid.size, MOST_WET_PERCENT);
  const plainLines = totals.filter((total) => total === 0 || total === grid.width);
  return plainLines.length + Math.max(0, least - wet, wet - most);
}

/**
 * @param {number} whole
 * @param {number} percent
 */
function percentOf(whole, percent) {
  return Math.floor((whole * percent) / 100);
}
