/** Where a supposition leads, cut down to the deductions that its ending rests on. */

import { trimmed } from "../../kit/play/what-if-steps.js";
import { mustJoin } from "./areas.js";
import { everyShape } from "./shapes.js";
import { lastNumber, neededCell } from "./solver.js";

/** @import { Finding, Position } from "./position.js" */
/** @import { Foresight } from "./solver.js" */

/**
 * @typedef {object} Story
 * @property {Finding} supposition
 * @property {Finding[]} steps
 * @property {boolean} fails Whether its last step is a dead end. If not, that reaches the goal.
 */

/**
 * Make a deduction afresh about the same patch or cell, if there is still one to make.
 * @param {Position} position
 * @param {Finding} finding
 * @returns {Finding | undefined}
 */
function again(position, { rule, about, number }) {
  const isEmpty = position.numbers[about] === 0;
  if (rule === "last-number") return isEmpty ? lastNumber(position, [about])[0] : undefined;
  if (isEmpty) return undefined;
  if (rule === "must-join") {
    return mustJoin(position).find((each) => each.number === number || each.cells.length === 0);
  }
  const deduce = rule === "needed-cell" ? neededCell : everyShape;
  return deduce(position, [position.heads[about]])[0];
}

/**
 * Make some deductions one at a time, until one fails or the goal is written.
 * @param {Position} position
 * @param {Finding} supposition
 * @param {Finding} goal
 * @param {(supposed: Position) => Iterable<Finding>} toTry
 * @returns {Story | null}
 */
function play(position, supposition, goal, toTry) {
  const supposed = position.copy();
  supposed.accept(supposition);
  const steps = [];
  for (const each of toTry(supposed)) {
    const finding = again(supposed, each);
    if (!finding) continue;
    steps.push(finding);
    const fails = !supposed.accept(finding);
    if (fails || supposed.numbers[goal.cells[0]] === goal.number) {
      return { supposition, steps, fails };
    }
  }
  return null;
}

/**
 * Tell a case that the solver has found to fail, or to lead to the goal.
 * @param {Position} position
 * @param {Finding} supposition
 * @param {Finding} goal
 * @param {Foresight} foresight
 */
export function storyOf(position, supposition, goal, { deduce }) {
  /** @param {Position} supposed */
  function* everything(supposed) {
    for (let found = deduce(supposed); found.length > 0; found = deduce(supposed)) {
      yield* found.filter(({ cells }) => cells.length === 0);
      yield* found;
    }
  }
  /** @type {(cells: number[], steps: Finding[]) => Story | null} */
  const replay = (cells, steps) =>
    cells.length > 0 ? play(position, { ...supposition, cells }, goal, () => steps) : null;

  const whole = play(position, supposition, goal, everything);
  if (!whole) return null;
  const steps = trimmed(whole.steps, (fewer) => replay(supposition.cells, fewer));
  // The fewer cells of a shape are supposed, the more shapes one story rules out.
  const cells = trimmed(supposition.cells, (fewer) => replay(fewer, steps));
  return replay(cells, steps);
}
