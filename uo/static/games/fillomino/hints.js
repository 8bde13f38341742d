/** Hints: the solver's own deductions, made from the numbers on the player's board. */

import { cellPart } from "../../kit/board/parts.js";
import { gridOf, range } from "../../kit/engines/grid.js";
import { capitalised } from "../../kit/lib/words.js";
import { effortOf, shortest } from "../../kit/play/what-if-steps.js";
import { mustJoin } from "./areas.js";
import { agreedBy } from "./cases.js";
import * as explain from "./explanations.js";
import { Position } from "./position.js";
import { everyShape } from "./shapes.js";
import * as solver from "./solver.js";
import { answerOf } from "./state.js";
import { explainCases } from "./what-if.js";
import { patchName } from "./wording.js";

/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Explainer } from "./explanations.js" */
/** @import { Finding } from "./position.js" */
/** @import { Answer, Puzzle } from "./rules.js" */
/** @import { Deduction, Foresight } from "./solver.js" */

/** @typedef {[Deduction, Explainer]} Step */

/** How many findings by cases are worked up into stories, to choose the shortest from. */
const MOST_COMPARED = 20;
const FEW_CASES = 6;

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

/**
 * @param {Foresight} foresight
 * @param {number} mostCases
 * @returns {Step}
 */
function splitting(foresight, mostCases) {
  /** @type {WeakMap<Finding, Finding[]>} */
  const casesOf = new WeakMap();
  /** @type {Deduction} */
  function deduce(position) {
    if (solver.isTooDear(position, foresight)) return [];
    const splits = range(position.grid.size)
      .flatMap((cell) => solver.SPLITS.map((split) => split(position, cell)))
      .filter(({ length }) => length <= mostCases)
      .sort((first, second) => first.length - second.length);
    const findings = [];
    for (const cases of splits) {
      const agreed = agreedBy(position, cases, solver.applying(foresight.deduce), foresight.rounds);
      // A cell of the cases themselves is the soonest reached.
      const isOwn = (/** @type {Finding} */ { number, cells: [cell] }) =>
        cases.some((each) => each.number === number && each.cells.includes(cell));
      const finding = agreed.find(isOwn) ?? agreed[0];
      if (!finding) continue;
      casesOf.set(finding, cases);
      if (findings.push(finding) === MOST_COMPARED) break;
    }
    return findings;
  }
  return [
    deduce,
    (position, finding) => explainCases(position, casesOf.get(finding) ?? [], finding, foresight),
  ];
}

const SHORT_LOOK = { ...solver.LONG_LOOK, rounds: 3 };

/** @type {Step[]} Simplest first. */
const STEPS = [
  [solver.onlyExit, explain.onlyExit],
  [solver.enclosedCell, explain.enclosedCell],
  [solver.neededCell, explain.neededCell],
  [solver.lastNumber, explain.lastNumber],
  looking(solver.whatIfExit, explain.whatIfExit, { ...solver.GLANCE, rounds: 1 }),
  looking(solver.whatIfExit, explain.whatIfExit, solver.GLANCE),
  [everyShape, explain.everyShape],
  [mustJoin, explain.mustJoin],
  ...[FEW_CASES, Infinity].flatMap((mostCases) =>
    [SHORT_LOOK, solver.LONG_LOOK, solver.CLOSE_LOOK].map((look) => splitting(look, mostCases)),
  ),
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
  for (const step of STEPS) {
    const hint = simplestBy(position, step);
    if (hint) return hint;
  }
  return null;
}

/**
 * The fewer cells a hint asks the player to look at, the easier it is to follow.
 * @param {Position} position
 * @param {Step} step
 * @returns {Hint | undefined}
 */
function simplestBy(position, [deduce, explainer]) {
  const findings = deduce(position).filter(({ cells }) => cells.length > 0);
  const told = findings.map((finding) => ({ ...finding, ...explainer(position, finding) }));
  const best = shortest(told, effortOf);
  if (!best) return undefined;
  const { rule, number, cells, text, reasons, whatIf } = best;
  return {
    rule,
    text: capitalised(text),
    reasons: reasons.filter((cell) => !cells.includes(cell)).map(cellPart),
    targets: cells.map(cellPart),
    changes: cells.map((cell) => [cell, number]),
    ...(whatIf && { whatIf }),
  };
}
