/** Griddles by deduction: line logic, and looking ahead where that stalls. */

import { BROKEN, PROGRESS, STALLED, settle } from "../../kit/engines/deduction.js";
import { bothWays, edgeLogic, edges, GLANCE, LONG_LOOK } from "./lookahead.js";
import { bySymmetry, mirroredLines } from "./mirror.js";
import { Position } from "./position.js";
import { linesOf } from "./rules.js";
import { answerOf, BLANK, blank } from "./state.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Change } from "../../kit/game.js" */
/** @import { Foresight } from "./lookahead.js" */
/** @import { Puzzle } from "./rules.js" */

export { forced, read } from "./position.js";

const EASY_EFFORT = 10;
const MEDIUM_EFFORT = 15;

/**
 * Try a deduction on each subject in turn, with line logic after each find.
 * @template Subject
 * @param {Position} position
 * @param {Iterable<Subject>} subjects
 * @param {(subject: Subject) => Change[]} deduce
 */
function tryEach(position, subjects, deduce) {
  let step = STALLED;
  for (const subject of subjects) {
    const changes = deduce(subject);
    if (changes.length === 0) continue;
    for (const change of changes) position.mark(change);
    if (position.sweep() === null) return BROKEN;
    step = PROGRESS;
  }
  return step;
}

/** @type {Rule<Position>} */
function alongEdges(position) {
  const subjects = edges(position).flatMap((edge) => edge.cells.map((cell) => ({ edge, cell })));
  return tryEach(position, subjects, ({ edge, cell }) =>
    position.state[cell] === BLANK ? edgeLogic(position, edge, cell) : [],
  );
}

/**
 * @param {Foresight} foresight
 * @returns {Rule<Position>}
 */
function everyCell(foresight) {
  return (position) =>
    tryEach(position, position.state.keys(), (cell) =>
      position.state[cell] === BLANK ? bothWays(position, cell, foresight) : [],
    );
}

/** @type {Rule<Position>} */
function symmetry(position) {
  const lines = position.isDecided() ? [] : mirroredLines(position);
  return tryEach(position, lines, (line) => bySymmetry(position, line));
}

const LOOKING_AHEAD = [alongEdges, everyCell(GLANCE), everyCell(LONG_LOOK), symmetry];

/**
 * Longer lines make a puzzle harder, and so does going over them more often.
 * @param {Puzzle} puzzle
 * @param {number} sweeps
 */
function tierOf({ w, h }, sweeps) {
  const effort = Math.max(w, h, sweeps);
  if (effort <= EASY_EFFORT) return "easy";
  return effort <= MEDIUM_EFFORT ? "medium" : "hard";
}

/** @param {Puzzle} puzzle */
export function solve(puzzle) {
  const position = new Position(linesOf(puzzle), blank(puzzle));
  const sweeps = position.sweep();
  const unsolved = { tier: null, answer: null };
  if (sweeps === null) return unsolved;
  const tier = position.isDecided() ? tierOf(puzzle, sweeps) : "hard";
  if (!(settle(position, LOOKING_AHEAD) && position.isDecided())) return unsolved;
  return { tier, answer: answerOf(puzzle, position.state) };
}
