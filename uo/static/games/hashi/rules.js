/** What makes an answer right. */

import { DOUBLE, networkOf, numbersOf } from "./network.js";
import { stateOf } from "./state.js";

/** @import { Answer, Bridges, Network, Puzzle } from "./network.js" */

/**
 * @param {unknown} link
 * @param {number} islands
 */
function isLink(link, islands) {
  if (!Array.isArray(link) || link.length !== 3 || !link.every(Number.isInteger)) return false;
  const [first, second, count] = link;
  return first >= 0 && first < second && second < islands && count >= 1 && count <= DOUBLE;
}

/** @typedef {(network: Network, bridges: Bridges, numbers: number[]) => boolean} Check */

/** @type {Check} */
function neverCross(network, bridges) {
  return !bridges.some((count, gap) => count > 0 && network.isBlocked(gap, bridges));
}

/** @type {Check} */
function meetNumbers(network, bridges, numbers) {
  return network.totals(bridges).every((total, island) => total === numbers[island]);
}

/** @type {Check} */
function joinAll(network, bridges) {
  return network.groups(bridges).length === 1;
}

const RULES = Object.entries({
  crossing: neverCross,
  "island-number": meetNumbers,
  connected: joinAll,
});

/**
 * Name the first rule that an answer breaks.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function check(puzzle, answer) {
  const numbers = numbersOf(puzzle);
  if (!answer.every((link) => isLink(link, numbers.length))) return "shape";
  const pairs = new Set(answer.map(([first, second]) => `${first},${second}`));
  if (pairs.size < answer.length) return "shape";
  const bridges = stateOf(puzzle, answer);
  if (bridges.filter(Boolean).length < answer.length) return "line-of-sight";
  return RULES.find(([, holds]) => !holds(networkOf(puzzle), bridges, numbers))?.[0] ?? null;
}
