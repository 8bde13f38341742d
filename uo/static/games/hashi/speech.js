/** What a screen reader hears of an island and of a move. */

import { capitalised, counted, listed } from "../../kit/lib/words.js";
import { networkOf } from "./network.js";
import { bridgesOf } from "./state.js";
import { between, islandName, neighbourName } from "./wording.js";

/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./network.js" */

const HOLDINGS = ["no bridge", "one bridge", "two bridges", "marked “no bridge”"];

/**
 * @param {Puzzle} puzzle
 * @param {number} island
 * @param {State} state
 */
export function describe(puzzle, island, state) {
  const network = networkOf(puzzle);
  const bridges = bridgesOf(state);
  const gaps = network.gapsAt[island].map((gap) => {
    const holding = network.isBlocked(gap, bridges) ? "blocked" : HOLDINGS[state[gap]];
    return `${neighbourName(puzzle, gap, island)}, ${holding}`;
  });
  const built = counted(network.totals(bridges)[island], "bridge");
  return `${capitalised(islandName(puzzle, island))} has ${built}. It sees ${gaps.join("; ")}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Change[]} changes
 */
export function narrate(puzzle, changes) {
  const effects = changes.map(([gap, value]) => `${HOLDINGS[value]} ${between(puzzle, gap)}`);
  return `${capitalised(listed(effects))}.`;
}
