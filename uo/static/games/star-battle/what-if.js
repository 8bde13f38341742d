/** The hint for a what-if: the shortest story of a supposed star, sketched on the board. */

import { sketchPart } from "../../kit/board/parts.js";
import { rulesUpTo, settle } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { unitParts } from "./parts.js";
import { supposingStar, TIERS } from "./solver.js";
import { DOT, STAR } from "./state.js";
import { refutation } from "./suppositions.js";
import { itsStars, theMarked, unitName } from "./wording.js";

/** @import { Part } from "../../kit/game.js" */
/** @import { Position, Units } from "./position.js" */
/** @import { Step } from "./suppositions.js" */

/**
 * @typedef {{cell: number, steps: Step[]}} Story
 * @typedef {{text: string, reasons: Part[], cells: number[]}} Telling `cells` hold no star.
 */

/** A longer chain is left to the sketch. */
const MOST_STEPS_NAMED = 2;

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
 * A star that leaves a unit no room at once, told along with all the others that do the same.
 * @param {Position} position
 * @param {number} unit
 * @param {Story[]} stories
 * @returns {Telling}
 */
function tellAtOnce({ units, needs }, unit, stories) {
  const cells = stories.filter(({ steps }) => steps[0].unit === unit).map(({ cell }) => cell);
  const where = cells.length === 1 ? theMarked(units, cells) : "any ringed cell";
  return {
    text: `A star in ${where} would leave ${unitName(units, unit)} no room for ${itsStars(units, needs[unit])}.`,
    reasons: unitParts(units, [unit]),
    cells,
  };
}

/**
 * Play a story through. It ends at a unit that has no room, or else at one with too many stars.
 * @param {Position} position
 * @param {Story} story
 */
function playOut(position, { cell, steps }) {
  const { units, needs } = position;
  const supposed = supposingStar(position, cell);
  for (const { stars, crowded } of steps) {
    supposed.placeStars(stars);
    supposed.ruleOut(crowded);
  }
  const stars = [cell, ...steps.flatMap((step) => step.stars)];
  const starved = steps.find((step) => step.fails);
  if (starved) {
    const fate = `no room for ${itsStars(units, starved.need)}`;
    return { supposed, stars, unit: starved.unit, fate };
  }
  const unit = units.cells.findIndex(
    (cells, at) => stars.filter((star) => cells.includes(star)).length > needs[at],
  );
  return { supposed, stars, unit, fate: "with too many stars" };
}

/**
 * `column 4 and a region`.
 * @param {Units} units
 * @param {number[]} turns
 */
function turnsName(units, turns) {
  if (turns.length > MOST_STEPS_NAMED) return "the cells near it";
  const firstRegion = turns.find((unit) => unit >= units.firstRegion);
  return turns
    .map((unit) => unitName(units, unit, unit === firstRegion ? "a region" : "another region"))
    .join(" and ");
}

/**
 * @param {Position} position
 * @param {Story} story
 * @returns {Telling}
 */
function tellChain(position, story) {
  const { units } = position;
  const { cell, steps } = story;
  const { supposed, stars, unit, fate } = playOut(position, story);
  const crossed = position
    .openAmong(steps.flatMap((step) => units.cells[step.unit]))
    .filter((at) => supposed.marks[at] === DOT && !stars.includes(at));
  const turns = steps.filter(({ fails }) => !fails).map((step) => step.unit);
  return {
    text: `Suppose a star in ${theMarked(units, [cell])}. The small marks show what that forces in ${turnsName(units, turns)}. They leave ${unitName(units, unit)} ${fate}, so dot the cell.`,
    reasons: [
      ...unitParts(units, [unit]),
      ...stars.map((star) => sketchPart(star, STAR)),
      ...crossed.map((at) => sketchPart(at, DOT)),
    ],
    cells: [cell],
  };
}

/**
 * Of the stories that are shortest, tell the one that opens up most of the board.
 * @param {Position} position
 * @param {number} rounds
 * @returns {Telling | null}
 */
export function tellWhatIf(position, rounds) {
  const stories = position.openAmong(range(position.marks.length)).flatMap((cell) => {
    const steps = refutation(position, cell, rounds);
    return steps ? [{ cell, steps, length: steps.filter(({ fails }) => !fails).length }] : [];
  });
  if (stories.length === 0) return null;
  const least = Math.min(...stories.map(({ length }) => length));
  const shortest = stories.filter(({ length }) => length === least);
  const left = shortest.map(({ cell }) => openAfter(position, cell));
  const story = shortest[left.indexOf(Math.min(...left))];
  return least === 0
    ? tellAtOnce(position, story.steps[0].unit, shortest)
    : tellChain(position, story);
}
