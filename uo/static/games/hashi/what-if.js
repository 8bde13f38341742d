/** A supposition played out, with only the deductions that its failure rests on. */

import { sketchPart } from "../../kit/board/parts.js";
import { PROGRESS } from "../../kit/engines/deduction.js";
import { capitalised, counted } from "../../kit/lib/words.js";
import { trimmed } from "../../kit/play/what-if-steps.js";
import { gapPart, islandPart } from "./parts.js";
import {
  CONNECTIVITY,
  closedGroup,
  deadEnds,
  littleToSpare,
  noClosedGroup,
  noOverfilling,
  strandedGroup,
  supposing,
  Technique,
  unfinishedIslands,
} from "./solver.js";
import { NO_BRIDGE, ONE_AT_MOST } from "./state.js";
import { BRIDGES, between, cutOff, islandName } from "./wording.js";

/** @import { WhatIfStep } from "../../kit/game.js" */
/** @import { Puzzle } from "./network.js" */
/** @import { Position } from "./position.js" */
/** @import { Deduction } from "./solver.js" */

/** @typedef {{deduce: Deduction, subject: number}} Look */

/** Simplest first. */
const TECHNIQUES = [new Technique(littleToSpare, unfinishedIslands), ...CONNECTIVITY];

/** @param {number} gap */
export function limitMark(gap) {
  return sketchPart(gap, ONE_AT_MOST);
}

/**
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {number} gap
 * @param {number} count So many bridges there are known to fail.
 * @returns {WhatIfStep[]}
 */
export function playOut(puzzle, position, gap, count) {
  const start = supposing(position, gap, count);
  closeFullIslands(start);
  const looks = trimmed(looksUntilTrouble(puzzle, start), (fewer) => {
    const supposed = start.copy();
    for (const look of fewer) make(supposed, look);
    return troubleIn(puzzle, supposed);
  });

  const isLeftSingle = count === 1 && position.least[gap] === 1;
  const steps = [
    {
      text: `Suppose ${isLeftSingle ? "no second bridge" : BRIDGES[count]} ${between(puzzle, gap)}.`,
      marks: [sketchPart(gap, count || NO_BRIDGE)],
      reasons: [gapPart(gap)],
    },
  ];
  const supposed = start.copy();
  for (const look of looks) {
    const before = supposed.copy();
    make(supposed, look);
    steps.push(tell(puzzle, look, before, supposed));
  }
  const { outcome, islands } = troubleIn(puzzle, supposed) ?? { outcome: "fail", islands: [] };
  const reasons = islands.map(islandPart);
  return [...steps, { text: `That would ${outcome}.`, marks: [], reasons, refutes: true }];
}

/**
 * That an island takes no more than its number goes unsaid.
 * @param {Position} position
 */
function closeFullIslands(position) {
  for (const island of position.takeChanged()) noOverfilling(position, island);
}

/**
 * @param {Position} position
 * @param {Look} look
 */
function make(position, { deduce, subject }) {
  if (deduce(position, subject) !== PROGRESS) return false;
  closeFullIslands(position);
  return true;
}

/**
 * Make every deduction, round by round, always by the simplest technique that finds anything.
 * @param {Puzzle} puzzle
 * @param {Position} start
 */
function looksUntilTrouble(puzzle, start) {
  const supposed = start.copy();
  /** @type {Look[]} */
  const looks = [];
  /** @param {Technique} technique */
  function sweep({ deduce, subjects }) {
    // Each must be there to see when the round begins, so that the story stays near its start.
    const ready = subjects(supposed).filter((each) => deduce(supposed.copy(), each) === PROGRESS);
    const made = ready
      .map((subject) => ({ deduce, subject }))
      .filter((look) => make(supposed, look));
    looks.push(...made);
    return made.length > 0;
  }
  while (!troubleIn(puzzle, supposed) && TECHNIQUES.some(sweep));
  return looks;
}

/**
 * Say how a supposition has gone wrong, if it has.
 * @param {Puzzle} puzzle
 * @param {Position} supposed
 */
function troubleIn(puzzle, supposed) {
  const { network, needs, room } = supposed;
  const island = network.islands.find((each) => needs[each] < 0 || needs[each] > room[each]);
  if (island !== undefined) {
    const amount = needs[island] < 0 ? "too many" : "too few";
    const outcome = `leave ${islandName(puzzle, island)} with ${amount} bridges`;
    return { outcome, islands: [island] };
  }
  const group = strandedGroup(supposed);
  return group && { outcome: `${cutOff(group)} from the rest`, islands: group };
}

/**
 * @param {Puzzle} puzzle
 * @param {Look} look
 * @param {Position} before
 * @param {Position} after
 */
function tell(puzzle, { deduce, subject }, before, after) {
  if (deduce === noClosedGroup) {
    const group = closedGroup(before, before.network.gaps[subject][0], [subject]) ?? [];
    return {
      text: `Then ${BRIDGES[before.most[subject]]} ${between(puzzle, subject)} would ${cutOff(group)}.`,
      marks: [after.most[subject] ? limitMark(subject) : sketchPart(subject, NO_BRIDGE)],
      reasons: [gapPart(subject), ...group.map(islandPart)],
    };
  }
  const gaps = before.openGapsAt(subject).filter((gap) => after.least[gap] > before.least[gap]);
  const bridges = counted(after.built - before.built, "more bridge");
  const why = deduce === deadEnds ? "or islands would be cut off" : "to reach its number";
  const spoken = gaps.map((gap) => `${BRIDGES[after.least[gap]]} ${between(puzzle, gap)}.`);
  return {
    text: `Then ${islandName(puzzle, subject)} must build ${bridges} as shown, ${why}.`,
    marks: gaps.map((gap) => sketchPart(gap, after.least[gap])),
    reasons: [islandPart(subject), ...gaps.map(gapPart)],
    spoken: spoken.map(capitalised).join(" "),
  };
}
