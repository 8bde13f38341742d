/** Hints: the solver's own deductions, made from the water and air on the player's board. */

import { cellPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { capitalised, placeOf } from "../../kit/lib/words.js";
import { LINE_STEPS } from "./explanations.js";
import { clearing, pouring } from "./gestures.js";
import { Layout } from "./layout.js";
import { Position } from "./position.js";
import { cluesOf } from "./rules.js";
import { AIR, BLANK, WATER } from "./state.js";
import { whatIfStep } from "./what-if.js";

/** @import { Hint, Part, State, WhatIfStep } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/**
 * A hint before gravity has been applied to it.
 * @typedef {object} Step
 * @property {string} rule
 * @property {string} text
 * @property {Part[]} reasons
 * @property {number[]} cells The cells that the words are about.
 * @property {number} mark
 * @property {WhatIfStep[]} [whatIf]
 */

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const wrong = range(state.length).filter((cell) => state[cell] === (answer[cell] ? AIR : WATER));
  if (wrong.length === 0) return null;
  const mark = state[wrong[0]];
  const tank = puzzle.regions[wrong[0]];
  const cells = wrong.filter((cell) => puzzle.regions[cell] === tank && state[cell] === mark);
  const name = `The tank at ${placeOf(wrong[0], puzzle.w)}`;
  return {
    rule: "mistake",
    text:
      mark === WATER
        ? `${name} is too full. Drain these cells.`
        : `${name} holds more water than your crosses allow. Rub these out.`,
    reasons: [],
    targets: cells.map(cellPart),
    changes: clearing(new Layout(puzzle), state, cells, mark),
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const layout = new Layout(puzzle);
  const position = positionOf(layout, puzzle, state);
  const step = gravityStep(position, state) ?? lineStep(position) ?? whatIfStep(position);
  if (!step) return null;
  const changes = pouring(layout, state, step.cells, step.mark);
  return {
    rule: step.rule,
    text: capitalised(step.text),
    reasons: step.reasons,
    targets: changes.map(([cell]) => cellPart(cell)),
    changes,
    ...(step.whatIf && { whatIf: step.whatIf }),
  };
}

/**
 * @param {Layout} layout
 * @param {Puzzle} puzzle
 * @param {State} state
 */
function positionOf(layout, puzzle, state) {
  const position = Position.blank(layout, cluesOf(puzzle));
  layout.slices.forEach((slices, tank) => {
    slices.forEach((cells, below) => {
      const marks = cells.map((cell) => state[cell]);
      if (marks.includes(WATER)) position.narrow({ tank, low: below + 1, high: slices.length });
      if (marks.includes(AIR)) position.narrow({ tank, low: 0, high: below });
    });
  });
  return position;
}

/**
 * Blank cells that their own tank already decides.
 * @param {Position} position
 * @param {State} state
 * @returns {Step | undefined}
 */
function gravityStep({ layout, low, high }, state) {
  for (const [tank, slices] of layout.slices.entries()) {
    const cases = [
      { mark: WATER, known: slices.slice(0, low[tank]), what: "water", side: "below" },
      { mark: AIR, known: slices.slice(high[tank]), what: "air", side: "above" },
    ];
    for (const { mark, known, what, side } of cases) {
      const cells = known.flat().filter((cell) => state[cell] === BLANK);
      if (cells.length === 0) continue;
      const place = placeOf(cells[0], layout.grid.width);
      const text = `in the tank at ${place}, whatever is level with ${what}, or ${side} it, is ${what} too.`;
      return { rule: "gravity", text, reasons: known.flat().map(cellPart), cells, mark };
    }
  }
}

/**
 * The step of the simplest kind that decides the most.
 * @param {Position} position
 */
function lineStep(position) {
  const lines = range(position.layout.lines.length);
  for (const stepsIn of LINE_STEPS) {
    const steps = lines.flatMap((line) => stepsIn(position, line));
    if (steps.length > 0) return steps.sort((a, b) => b.cells.length - a.cells.length)[0];
  }
}
