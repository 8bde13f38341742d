/** Hints: the solver's own deductions, made from the numbers on the player's board. */

import { cellPart } from "../../kit/board/parts.js";
import { gridOf, range } from "../../kit/engines/grid.js";
import { capitalised } from "../../kit/lib/words.js";
import * as explain from "./explanations.js";
import { Position } from "./position.js";
import * as solver from "./solver.js";
import { answerOf } from "./state.js";
import { patchName } from "./wording.js";

/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Explainer } from "./explanations.js" */
/** @import { Answer, Puzzle } from "./rules.js" */
/** @import { Deduction, Foresight } from "./solver.js" */

/** @typedef {[Deduction, Explainer]} Step */

/**
 * @param {typeof solver.whatIfExit} deduce
 * @param {typeof explain.whatIfExit} explainer
 * @param {Foresight} foresight
 * @returns {Step}
 */
function looking(deduce, explainer, foresight) {
  return [
    (position) => deduce(position, foresight),
    (position, finding) => explainer(position, finding, foresight),
  ];
}

/** @type {Step[]} Simplest first. */
const STEPS = [
  [solver.onlyExit, explain.onlyExit],
  [solver.enclosedCell, explain.enclosedCell],
  [solver.neededCell, explain.neededCell],
  [solver.lastNumber, explain.lastNumber],
  looking(solver.whatIfExit, explain.whatIfExit, { ...solver.GLANCE, rounds: 1 }),
  looking(solver.whatIfExit, explain.whatIfExit, solver.GLANCE),
  looking(solver.whatIfExit, explain.whatIfExit, solver.LONG_LOOK),
  looking(solver.whatIfNumber, explain.whatIfNumber, solver.LONG_LOOK),
];

/**
 * Pencil marks are only guesses, so they are never a mistake.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const grid = gridOf(puzzle.w, puzzle.h);
  const wrong = range(grid.size).filter((cell) => ![0, answer[cell]].includes(state[cell]));
  if (wrong.length === 0) return null;
  const name = capitalised(patchName({ grid, numbers: state }, wrong[0]));
  const others = wrong.length === 2 ? "is one other number" : `are ${wrong.length - 1} others`;
  return {
    rule: "mistake",
    text:
      wrong.length === 1
        ? `${name} is wrong. Rub it out.`
        : `${name} is wrong, and so ${others}. Rub them out.`,
    reasons: [],
    targets: wrong.map(cellPart),
    changes: wrong.map((cell) => [cell, 0]),
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const position = new Position(gridOf(puzzle.w, puzzle.h));
  position.fill(answerOf(puzzle, state));
  for (const [deduce, explainer] of STEPS) {
    const findings = deduce(position).filter(({ cells }) => cells.length > 0);
    if (findings.length === 0) continue;
    // The fewer cells a hint asks the player to look at, the easier it is to follow.
    const [{ finding, text, reasons, cells = finding.cells }] = findings
      .map((finding) => ({ finding, ...explainer(position, finding) }))
      .sort((first, second) => first.reasons.length - second.reasons.length);
    return {
      rule: finding.rule,
      text: capitalised(text),
      reasons: reasons.filter((cell) => !cells.includes(cell)).map(cellPart),
      targets: cells.map(cellPart),
      changes: cells.map((cell) => [cell, finding.number]),
    };
  }
  return null;
}
