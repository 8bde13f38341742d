/** The story of a what-if: which of the steps that follow from a supposed star are needed. */

import { BROKEN, failsWithin, PROGRESS } from "../../kit/engines/deduction.js";
import { apply } from "./findings.js";
import { agreement } from "./placements.js";
import { sharesIn } from "./shares.js";
import { fitAndCount, fitStars, supposedCounts, supposingStar } from "./solver.js";
import { squeeze } from "./squeezes.js";

/** @import { Finding } from "./findings.js" */
/** @import { Position } from "./position.js" */

/**
 * One unit's turn at fitting its stars.
 * @typedef {object} Step
 * @property {number} unit
 * @property {number} need
 * @property {number[]} room
 * @property {number[]} stars The stars that it places.
 * @property {number[]} crowded The open cells that it rules out.
 * @property {boolean} fails True if its stars do not fit.
 */

/**
 * @param {Position} position
 * @param {number} unit
 * @returns {Step}
 */
export function stepIn(position, unit) {
  const [need, room] = [position.needs[unit], position.room(unit)];
  const agreed = agreement(position, unit);
  const crowded = position.openAmong(agreed?.crowded ?? []);
  return { unit, need, room, stars: agreed?.stars ?? [], crowded, fails: !agreed };
}

/**
 * @typedef {Step | Finding} Move
 * @typedef {(position: Position) => Move[]} Turn One deduction, tried in one place.
 */

/** @param {Move} move */
export function outcomeOf(move) {
  return "unit" in move ? { ...move, dots: move.crowded } : move;
}

/** @param {Move} move */
function tells(move) {
  const { stars, dots, fails } = outcomeOf(move);
  return fails || stars.length > 0 || dots.length > 0;
}

/**
 * @param {Position} position
 * @returns {Turn[]}
 */
function fittingTurns(position) {
  return position.needs
    .map((_, unit) => (/** @type {Position} */ later) => [stepIn(later, unit)].filter(tells))
    .filter((turn) => turn(position).length > 0);
}

/**
 * @param {Position} position
 * @returns {Turn[]}
 */
function countingTurns(position) {
  return supposedCounts(position).map(({ rule, units, room, filled }) => (later) => {
    const found = rule === "squeeze" ? squeeze(later, units[0]) : sharesIn(later, units);
    // Its room may have shrunk since, so take the most of it that still tells.
    const [same] = found
      .filter((other) => other.rule === rule && other.filled === filled)
      .filter((other) => other.room.every((cell) => room.includes(cell)))
      .sort((one, other) => other.room.length - one.room.length);
    const other = found.find(({ fails }) => fails) ?? same;
    return other ? [other] : [];
  });
}

/**
 * Play rounds of turns, each round from one position. Return the moves, if they end in failure.
 * @param {Position} supposed
 * @param {Turn[][]} rounds
 */
function movesToFailure(supposed, rounds) {
  const position = supposed.copy();
  const played = [];
  for (const turns of rounds) {
    const moves = turns.flatMap((turn) => turn(position));
    const failing = moves.find(({ fails }) => fails);
    if (failing) return [...played, failing];
    played.push(...moves);
    if (apply(position, moves.map(outcomeOf)) === BROKEN) return played;
  }
  return null;
}

/**
 * Follow the solver's own rounds, and note every turn that tells.
 * @param {Position} supposed A position that is known to fail.
 * @param {number} most
 * @param {boolean} isCounting
 */
function roundsToFailure(supposed, most, isCounting) {
  const position = supposed.copy();
  const kinds = isCounting ? [fittingTurns, countingTurns] : [fittingTurns];
  const rounds = [];
  for (let step = PROGRESS; step !== BROKEN && rounds.length < most * kinds.length; ) {
    /** @type {Turn[]} */
    const turns = kinds[rounds.length % kinds.length](position);
    rounds.push(turns);
    step = apply(position, turns.flatMap((turn) => turn(position)).map(outcomeOf));
  }
  return rounds;
}

/**
 * Give each turn a round of its own, so that it reads the board that the player is shown. A count
 * may find nothing new by then and leave the work to fitting, so the units get turns after each.
 * @param {Position} supposed
 * @param {Turn[]} turns
 */
function oneByOne(supposed, turns) {
  const plain = turns.map((turn) => [turn]);
  if (movesToFailure(supposed, plain)) return plain;
  const position = supposed.copy();
  /** @type {Turn[][]} */
  const rounds = [];
  const take = (/** @type {Turn} */ turn) => {
    rounds.push([turn]);
    return apply(position, turn(position).map(outcomeOf)) !== BROKEN;
  };
  turns.every((turn) => take(turn) && fittingTurns(position).every(take));
  return rounds;
}

/**
 * Drop every turn that the failure does not rest on, the latest first.
 * @param {Position} supposed
 * @param {Turn[][]} rounds
 */
function trimmed(supposed, rounds) {
  let needed = rounds;
  for (const dropped of rounds.flat().reverse()) {
    const fewer = needed.map((turns) => turns.filter((turn) => turn !== dropped));
    if (movesToFailure(supposed, fewer)) needed = fewer;
  }
  return needed;
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} rounds
 * @param {boolean} isCounting
 */
export function starFails(position, cell, rounds, isCounting) {
  return failsWithin(supposingStar(position, cell), isCounting ? fitAndCount : fitStars, rounds);
}

/**
 * Tell briefly how a star at `cell` fails within `rounds`, or return null if it does not. The last
 * move fails, or else places a star that cannot stand.
 * @param {Position} position
 * @param {number} cell
 * @param {number} rounds
 */
export function refutation(position, cell, rounds, isCounting = false) {
  if (!starFails(position, cell, rounds, isCounting)) return null;
  const supposed = supposingStar(position, cell);
  const needed = trimmed(supposed, roundsToFailure(supposed, rounds, isCounting));
  return movesToFailure(supposed, trimmed(supposed, oneByOne(supposed, needed.flat())));
}
