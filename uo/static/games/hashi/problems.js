/** Broken rules, found as the player plays. */

import { capitalised, counted } from "../../kit/lib/words.js";
import { networkOf, numbersOf } from "./network.js";
import { gapPart, islandPart } from "./parts.js";
import { bridgesOf } from "./state.js";
import { between, islandName } from "./wording.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Bridges, Puzzle } from "./network.js" */

/** @typedef {(puzzle: Puzzle, bridges: Bridges) => Problem[]} Finder */

/** @type {Finder} */
function crossings(puzzle, bridges) {
  return networkOf(puzzle).crossing.flatMap((others, gap) =>
    others
      .filter((other) => other > gap && bridges[gap] > 0 && bridges[other] > 0)
      .map((other) => ({
        text: `The bridge ${between(puzzle, gap)} crosses another.`,
        parts: [gap, other].map(gapPart),
      })),
  );
}

/** @type {Finder} */
function overfullIslands(puzzle, bridges) {
  const network = networkOf(puzzle);
  const numbers = numbersOf(puzzle);
  const totals = network.totals(bridges);
  return network.islands
    .filter((island) => totals[island] > numbers[island])
    .map((island) => {
      const extra = counted(totals[island] - numbers[island], "bridge");
      const text = `${capitalised(islandName(puzzle, island))} has ${extra} too many.`;
      return { text, parts: [islandPart(island)] };
    });
}

/** @type {Finder} */
function closedOffGroups(puzzle, bridges) {
  const network = networkOf(puzzle);
  const numbers = numbersOf(puzzle);
  const totals = network.totals(bridges);
  const groups = network.groups(bridges);
  if (groups.length === 1) return [];
  const closed = groups
    .filter((group) => group.every((island) => totals[island] === numbers[island]))
    .sort((a, b) => a.length - b.length);
  // With every island full, the biggest group is the mainland that the others are cut off from.
  if (closed.length === groups.length) closed.pop();
  return closed.map((group) => ({
    text: `The group with ${islandName(puzzle, group[0])} is full, and cut off from the rest.`,
    parts: group.map(islandPart),
  }));
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function problems(puzzle, state) {
  const bridges = bridgesOf(state);
  return [crossings, overfullIslands, closedOffGroups].flatMap((find) => find(puzzle, bridges));
}
