/** Making a puzzle: lay islands out, bridge them, then alter bridges until it solves as wanted. */

import { PROGRESS, settle } from "../../kit/engines/deduction.js";
import { DOUBLE } from "./network.js";
import { fillsBoard, growTree, layoutOf } from "./planting.js";
import { Position } from "./position.js";
import { CONNECTIVITY, TIERS } from "./solver.js";
import { answerOf } from "./state.js";

/** @import { Slot } from "../../kit/engines/interface.js" */
/** @import { Stream } from "../../kit/stream.js" */
/** @import { Bridges, Network } from "./network.js" */
/** @import { Layout, Tree } from "./planting.js" */

/**
 * How counting and connectivity fare on the numbers that some bridges give.
 * @typedef {{undecided: number[], stalls: number}} Trial
 */

/**
 * How often, at the least, counting must run out and connectivity come to the rescue.
 * @type {Record<number, number>}
 */
const STALLS_BY_SIZE = { 7: 1, 10: 2, 15: 4 };

/** @type {Slot[]} */
export const SLOTS = Object.keys(STALLS_BY_SIZE).map((size) => ({
  size: Number(size),
  difficulty: null,
}));

const MOST_LAYOUTS = 200;
const MOST_ALTERATIONS = 40;
const LOOP_CHANCE = 0.3;
const DOUBLE_CHANCE = 0.35;
/** A missing stall is as bad as this many undecided gaps. */
const STALL_WORTH = 10;

/**
 * @param {Slot} slot
 * @param {Stream} stream
 */
export function generate(slot, stream, mostLayouts = MOST_LAYOUTS) {
  const size = Number(slot.size);
  for (let attempt = 0; attempt < mostLayouts; attempt++) {
    const tree = growTree(size, stream);
    if (!fillsBoard(tree, size)) continue;
    const layout = layoutOf(tree, size);
    const planted = plantBridges(layout, stream);
    const bridges = refine(layout.network, planted, STALLS_BY_SIZE[size], stream);
    if (bridges) return made(layout, bridges);
  }
  return pruned(growTree(size, stream), size, stream);
}

/**
 * Bridge the tree, close some loops, and double some bridges.
 * @param {Layout} layout
 * @param {Stream} stream
 */
function plantBridges({ network, treeGaps }, stream) {
  const bridges = network.gaps.map(() => 0);
  for (const gap of treeGaps) bridges[gap] = 1;
  for (const gap of bridges.keys()) {
    if (bridges[gap] || (!network.isBlocked(gap, bridges) && stream.chance(LOOP_CHANCE))) {
      bridges[gap] = stream.chance(DOUBLE_CHANCE) ? DOUBLE : 1;
    }
  }
  return bridges;
}

/**
 * Alter a gap at a time, keeping what is no worse, until logic finishes after `stalls`.
 * @param {Network} network
 * @param {Bridges} planted
 * @param {number} stalls
 * @param {Stream} stream
 */
function refine(network, planted, stalls, stream) {
  /** @param {Trial} trial */
  const faults = (trial) =>
    trial.undecided.length + STALL_WORTH * Math.max(0, stalls - trial.stalls);

  let bridges = planted;
  let trial = trySolving(network, bridges);
  for (let round = 0; round < MOST_ALTERATIONS && faults(trial) > 0; round++) {
    const gap = trial.undecided.length ? stream.pick(trial.undecided) : stream.int(bridges.length);
    const altered = bridges.with(gap, (bridges[gap] + 1 + stream.int(DOUBLE)) % (DOUBLE + 1));
    if (network.isBlocked(gap, altered)) continue;
    if (altered[gap] === 0 && network.groups(altered).length > 1) continue;
    const retrial = trySolving(network, altered);
    if (faults(retrial) <= faults(trial)) [bridges, trial] = [altered, retrial];
  }
  return faults(trial) > 0 ? null : bridges;
}

/**
 * @param {Network} network
 * @param {Bridges} bridges
 * @returns {Trial}
 */
function trySolving(network, bridges) {
  const position = new Position(network, network.totals(bridges));
  settle(position, TIERS.easy);
  let stalls = 0;
  let helped = true;
  while (helped && !position.isDecided()) {
    helped = false;
    for (const technique of CONNECTIVITY) {
      for (const subject of technique.subjects(position)) {
        const { built } = position;
        if (technique.deduce(position, subject) !== PROGRESS) continue;
        helped = true;
        settle(position, TIERS.easy);
        // A step that leads to no bridge is one that a player never has to find.
        if (position.built > built) stalls++;
      }
    }
  }
  return { undecided: position.openGaps(), stalls };
}

/**
 * The last resort: drop the newest islands until logic finishes, as it must with two.
 * @param {Tree} tree
 * @param {number} size
 * @param {Stream} stream
 */
function pruned(tree, size, stream) {
  for (let islands = tree.size; ; islands--) {
    const layout = layoutOf(new Map([...tree].slice(0, islands)), size);
    const bridges = plantBridges(layout, stream);
    if (trySolving(layout.network, bridges).undecided.length === 0) return made(layout, bridges);
  }
}

/**
 * @param {Layout} layout
 * @param {Bridges} bridges
 */
function made({ size, places, network }, bridges) {
  const numbers = network.totals(bridges);
  const islands = places.map((place, island) => [...place, numbers[island]]);
  const puzzle = { game: "hashi", w: size, h: size, islands };
  return { puzzle, answer: answerOf(puzzle, bridges) };
}
