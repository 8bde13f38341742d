/** The hint for a what-if: the shortest story of a supposed star, as steps for the board. */

import { sketchPart } from "../../kit/board/parts.js";
import { rulesUpTo, settle } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { capitalised, counted, listed, placeOf } from "../../kit/lib/words.js";
import { claimParts, grounds, impossibility } from "./claims.js";
import { unitParts } from "./parts.js";
import { supposingStar, TIERS } from "./solver.js";
import { STAR } from "./state.js";
import { outcomeOf, refutation, starFails } from "./suppositions.js";
import { itsStars, theMarked, unitName } from "./wording.js";

/** @import { Part, WhatIfStep } from "../../kit/game.js" */
/** @import { Position } from "./position.js" */
/** @import { Move } from "./suppositions.js" */

/**
 * @typedef {{cell: number, moves: Move[]}} Story
 * @typedef {{text: string, reasons: Part[], cells: number[], whatIf: WhatIfStep[]}} Telling
 *   `cells` hold no star.
 */

/** Trimming a story is slow, so only so many are compared. */
const MOST_STORIES = 12;

/**
 * Count the cells that would still need a what-if once this one is ruled out.
 * @param {Position} position
 * @param {number} cell
 */
function openAfter(position, cell) {
  const after = position.copy();
  after.ruleOut([cell]);
  settle(after, rulesUpTo(TIERS, "medium"));
  return after.openCount;
}

/**
 * Sketch what one position has that an earlier one did not.
 * @param {Position} before
 * @param {Position} after
 */
function sketched(before, after) {
  const changed = range(after.marks.length).filter((at) => after.marks[at] !== before.marks[at]);
  const stars = changed.filter((cell) => after.marks[cell] === STAR);
  const places = stars.map((cell) => placeOf(cell, after.units.grid.width));
  const crosses = `${counted(changed.length - stars.length, "cell")} crossed out.`;
  return {
    marks: changed.map((cell) => sketchPart(cell, after.marks[cell])),
    spoken: stars.length ? `A star at ${listed(places)}, and ${crosses}` : crosses,
  };
}

/**
 * @param {Position} position As it stands before the move.
 * @param {Move} move
 */
function describe(position, move) {
  const { units } = position;
  if (!("unit" in move)) {
    const text = move.fails ? impossibility(position, move) : grounds(position, move);
    return { text, reasons: claimParts(position, move) };
  }
  const [name, its] = [unitName(units, move.unit), itsStars(units, move.need)];
  const where = move.stars.length === 1 ? theMarked(units, move.stars) : "the new stars";
  let text = `wherever ${name} then puts ${its}, the new crosses are ruled out.`;
  if (move.stars.length) text = `then ${name} cannot fit ${its} without ${where}.`;
  if (move.fails) text = `but that leaves ${name} no room for ${its}.`;
  return { text: capitalised(text), reasons: unitParts(units, [move.unit]) };
}

/**
 * The last step of a story that ends in stars that cannot all stand.
 * @param {Position} position As it stands before they are placed.
 * @param {number[]} stars
 * @returns {WhatIfStep}
 */
function overfilling({ units, needs }, stars) {
  const unit = units.cells.findIndex(
    (cells, at) => stars.filter((star) => cells.includes(star)).length > needs[at],
  );
  const text = `But that gives ${unitName(units, unit)} too many stars.`;
  return { text, marks: [], reasons: unitParts(units, [unit]) };
}

/**
 * @param {Position} position
 * @param {Story} story
 * @returns {WhatIfStep[]}
 */
function playOut(position, { cell, moves }) {
  let supposed = supposingStar(position, cell);
  const text = `Suppose a star at ${theMarked(position.units, [cell])}. It rules out the crossed cells.`;
  /** @type {WhatIfStep[]} */
  const steps = [{ text, reasons: [], marks: sketched(position, supposed).marks }];
  for (const move of moves) {
    const told = describe(supposed, move);
    if (move.fails) return [...steps, { ...told, marks: [] }];
    const next = supposed.copy();
    next.ruleOut(outcomeOf(move).dots);
    if (!next.placeStars(move.stars)) {
      const stars = move.stars.filter((star) => supposed.marks[star] !== STAR);
      const marks = stars.map((star) => sketchPart(star, STAR));
      return [...steps, { ...told, marks }, overfilling(supposed, stars)];
    }
    steps.push({ ...told, ...sketched(supposed, next) });
    supposed = next;
  }
  return steps;
}

/**
 * List the open cells whose stars fail in the fewest rounds, if that is within `rounds`.
 * @param {Position} position
 * @param {number} rounds
 * @param {boolean} isCounting
 */
function soonestToFail(position, rounds, isCounting) {
  const open = position.openAmong(range(position.marks.length));
  for (let within = 1; within <= rounds; within++) {
    const failing = open.filter((cell) => starFails(position, cell, within, isCounting));
    if (failing.length > 0) return failing;
  }
  return [];
}

/**
 * The unit that a story leaves no room with no step between, if there is one.
 * @param {Story} story
 */
function starvedAtOnce({ moves: [first] }) {
  return first.fails && "unit" in first ? first.unit : null;
}

/**
 * Of the stories that are shortest, tell the one that opens up most of the board. Stars that
 * leave the same unit no room at once are ruled out together.
 * @param {Position} position
 * @param {number} rounds
 * @returns {Telling | null}
 */
export function tellWhatIf(position, rounds, isCounting = false) {
  const { units, needs } = position;
  const [story, ...others] = soonestToFail(position, rounds, isCounting)
    .map((cell) => ({ cell, left: openAfter(position, cell) }))
    .sort((one, other) => one.left - other.left)
    .slice(0, MOST_STORIES)
    .flatMap(({ cell }) => {
      const moves = refutation(position, cell, rounds, isCounting);
      return moves ? [{ cell, moves }] : [];
    })
    .sort((one, other) => one.moves.length - other.moves.length);
  if (!story) return null;

  const whatIf = playOut(position, story);
  const unit = starvedAtOnce(story);
  if (unit === null) {
    const text = `A star at ${theMarked(units, [story.cell])} would soon break a rule, so dot that cell.`;
    return { text, reasons: [], cells: [story.cell], whatIf };
  }
  const cells = [story, ...others.filter((other) => starvedAtOnce(other) === unit)].map(
    ({ cell }) => cell,
  );
  const where = cells.length === 1 ? theMarked(units, cells) : "any ringed cell";
  return {
    text: `A star in ${where} would leave ${unitName(units, unit)} no room for ${itsStars(units, needs[unit])}.`,
    reasons: unitParts(units, [unit]),
    cells,
    whatIf,
  };
}
