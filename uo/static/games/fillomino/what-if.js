/** A hint that goes case by case, and the steps in which the board plays each case out. */

import { cellPart } from "../../kit/board/parts.js";
import { counted, placeOf, theOrEach } from "../../kit/lib/words.js";
import { caseByCase, sketched } from "../../kit/play/what-if-steps.js";
import { areaAround } from "./areas.js";
import { storyOf } from "./stories.js";
import { aNumber, patchName } from "./wording.js";

/** @import { WhatIfStep } from "../../kit/game.js" */
/** @import { Explanation } from "./explanations.js" */
/** @import { Finding, Position } from "./position.js" */
/** @import { Foresight } from "./solver.js" */
/** @import { Story } from "./stories.js" */

const MOST_CASES_TOLD = 6;

/**
 * @param {Position} position
 * @param {Finding[]} cases One of them must hold.
 * @param {Finding} goal The cell and the number that each case leads to, unless it fails.
 * @param {Foresight} foresight
 * @returns {Explanation}
 */
export function explainCases(position, cases, goal, foresight) {
  /** @type {Story[]} */
  const stories = [];
  for (const each of cases) {
    const covered = [goal, ...stories.map(({ supposition }) => supposition)].some(
      ({ number, cells }) => number === each.number && cells.every((at) => each.cells.includes(at)),
    );
    const story = covered ? null : storyOf(position, each, goal, foresight);
    if (story) stories.push(story);
  }

  const [{ rule: kind, about }] = cases;
  const [place, number] = [placeOf(goal.cells[0], position.grid.width), aNumber(goal.number)];
  const isCell = kind === "number";
  const subject = isCell ? placeOf(about, position.grid.width) : patchName(position, about);
  const reasons = isCell ? [about] : position.patchAt(about);
  const whatIf = tellCases(position, stories);
  if (stories.every(({ fails }) => fails)) {
    const text = isCell
      ? `${place} is ${number}. Any other number there soon fails.`
      : `${subject} must take ${place}. Any way to grow without it soon fails.`;
    return { rule: `what-if-${kind}`, text, reasons, whatIf };
  }
  const however = isCell ? `whatever number ${subject} holds` : `however ${subject} grows`;
  const end = `So every way that works puts ${number} in ${place}.`;
  return {
    rule: "two-way",
    text: `${place} ends up ${number}, ${however}.`,
    reasons,
    whatIf: [...whatIf, { text: end, marks: [], reasons: [], refutes: false }],
  };
}

/**
 * A cell in the open can take dozens of numbers, most of which go the same way.
 * @param {Position} position
 * @param {Story[]} stories
 */
function tellCases(position, stories) {
  const isTooMany = stories.length > MOST_CASES_TOLD + 1;
  const told = stories.slice(0, isTooMany ? MOST_CASES_TOLD : undefined);
  const cases = told.map((story) => tell(position, story));
  if (!isTooMany) return caseByCase(cases);
  const rest = stories.slice(told.length);
  const refutes = rest.every(({ fails }) => fails);
  const end = refutes ? "fail too" : "fail, or lead to the same number in the dashed cell";
  const text = `The other ${rest.length} cases, followed in the same way, ${end}.`;
  return caseByCase([...cases, [{ text, marks: [], reasons: [], refutes }]]);
}

/**
 * @param {Position} position
 * @param {Story} story
 * @returns {WhatIfStep[]}
 */
function tell(position, { supposition, steps, fails }) {
  const supposed = position.copy();
  return [supposition, ...steps].flatMap((finding, place) => {
    const { number, cells } = finding;
    const isEnd = fails && place === steps.length;
    const [text, lit] = cells.length > 0 ? because(supposed, finding) : deadEnd(supposed, finding);
    const changes = cells.map((cell) => /** @type {[number, number]} */ ([cell, number]));
    const step = {
      text,
      reasons: [...lit, ...cells].map(cellPart),
      ...sketched(changes, String, position.grid.width),
    };
    supposed.accept(finding);
    if (!isEnd) return [step];
    if (cells.length === 0) return [{ ...step, refutes: true }];
    const joined = cells.flatMap((cell) => (supposed.numbers[cell] ? supposed.patchAt(cell) : []));
    const tooBig = `But that joins more than ${counted(number, "cell")} in one patch.`;
    return [step, { text: tooBig, marks: [], reasons: joined.map(cellPart), refutes: true }];
  });
}

/**
 * Say why some numbers are written, and list the cells to look at.
 * @param {Position} position
 * @param {Finding} finding
 * @returns {[string, number[]]}
 */
function because(position, { rule, about, number, cells }) {
  const { width } = position.grid;
  const where = cells.length === 1 ? placeOf(cells[0], width) : `${cells.length} more cells`;
  if (rule === "number") return [`Suppose ${where} were ${aNumber(number)}.`, []];
  if (rule === "last-number") return [`Then only ${aNumber(number)} can go in ${where}.`, []];
  if (rule === "must-join") {
    const text = `Then the lit area is too small for its ${number}s to stay apart, so they join through ${theOrEach(cells, "new cell")}.`;
    return [text, areaAround(position, about).cells];
  }
  const [name, patch] = [patchName(position, about), position.patchAt(about)];
  if (rule === "needed-cell") return [`Then ${name} needs ${where} to have room.`, patch];
  if (rule === "every-shape") return [`Then every shape left for ${name} takes ${where}.`, patch];
  return [`Suppose ${name} took ${cells.length === 1 ? where : "the ringed cells"}.`, patch];
}

/**
 * @param {Position} position
 * @param {Finding} finding
 * @returns {[string, number[]]}
 */
function deadEnd(position, { rule, about, number }) {
  if (rule === "last-number") {
    return [`But then no number can go in ${placeOf(about, position.grid.width)}.`, [about]];
  }
  if (rule === "must-join") {
    const { cells, spare } = areaAround(position, about);
    const apart = `But then the ${number}s cannot join up, and the lit area is too small for them to stay apart.`;
    return [spare < 0 ? "But then the lit area is too small for all its patches." : apart, cells];
  }
  const name = patchName(position, about);
  if (rule === "every-shape") {
    return [`But then ${name} has no way to make exactly ${number}.`, position.patchAt(about)];
  }
  const room = position.room(about, number);
  return [`But then ${name} has room for only ${counted(room.length, "cell")}.`, room];
}
