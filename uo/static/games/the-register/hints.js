/** Hints: a wrong mark, or else the simplest deduction that the player's own marks allow. */

import { cellPart } from "../../kit/board/parts.js";
import * as deductions from "./deductions.js";
import { Explainer } from "./explanations.js";
import { ACCUSATION_PART, labelPart, statementPart } from "./parts.js";
import { itemsIn } from "./position.js";
import { answerOf, BLANK, CROSS, Layout, stateOf, TICK, UNKNOWN } from "./state.js";
import { Wording } from "./wording.js";

/** @import { Change, Hint, State } from "../../kit/game.js" */
/** @import { Finding } from "./deductions.js" */
/** @import { Step } from "./explanations.js" */
/** @import { Position } from "./position.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

/** Copying marks among the lower blocks is often idle, so at first only the guests' rows get it. */
const SIMPLEST_FIRST = [
  { deduce: deductions.lastLeft },
  { deduce: deductions.plainFact },
  { deduce: deductions.twoPeople },
  { deduce: deductions.crossReference, forGuests: true },
  { deduce: deductions.order },
  { deduce: deductions.eitherOr },
  { deduce: deductions.crossReference },
  { deduce: deductions.nothingInCommon },
  { deduce: deductions.eitherWay },
  { deduce: deductions.twoForTwo },
];

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const { pairs, boxes } = new Layout(puzzle);
  const truth = stateOf(puzzle, answer);
  const wrong = boxes.filter((box) => state[box] !== BLANK && state[box] !== truth[box]);
  // Wrong crosses often follow from a wrong tick.
  const box = wrong.find((each) => state[each] === TICK) ?? wrong.at(0);
  if (box === undefined) return null;
  const wording = new Wording(puzzle);
  const [row, column] = pairs[box].map((item) => wording.name(item));
  return {
    rule: "mistake",
    text: `The ${state[box] === TICK ? "tick" : "cross"} where ${row} meets ${column} is wrong.`,
    reasons: pairs[box].map(labelPart),
    targets: [cellPart(box)],
    changes: [[box, BLANK]],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const layout = new Layout(puzzle);
  const position = layout.position(state);
  const explainer = new Explainer(puzzle, layout, position);
  if (!answerOf(puzzle, state).slice(0, -1).includes(UNKNOWN)) return accusation(puzzle, position);
  for (const { deduce, forGuests } of SIMPLEST_FIRST) {
    const name = /** @type {keyof typeof deductions} */ (deduce.name);
    const steps = [...deduce(position)]
      .flatMap((finding) => stepsOf(finding, position, name === "crossReference"))
      .filter(({ item, others }) => !forGuests || Math.min(item, ...others) < layout.size)
      .filter(({ item, others, isTick }) => !isTick || state[layout.box(item, others[0])] !== TICK);
    const step = steps.find(({ isTick }) => isTick) ?? steps.at(0);
    if (!step) continue;
    const { text, boxes } = explainer[name](step);
    const targets = step.others.map((other) => layout.box(step.item, other));
    const cited = step.cited === undefined ? [] : [statementPart(step.cited)];
    return {
      rule: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      text,
      reasons: [...cited, ...[step.item, ...step.others].map(labelPart), ...boxes.map(cellPart)],
      targets: targets.map(cellPart),
      changes: targets.map((box) => /** @type {Change} */ ([box, step.isTick ? TICK : CROSS])),
    };
  }
  return null;
}

/**
 * Turn a finding into what a player would mark: a tick, or the crosses of one line.
 * @param {Finding} finding
 * @param {Position} position
 * @param {boolean} copiesTicks Whether a tick of the item that it runs through carries over.
 * @returns {Step[]}
 */
function stepsOf(finding, { may, kinds }, copiesTicks) {
  const { item, out, partner, via } = finding;
  if (partner !== undefined) return [{ ...finding, others: [partner], isTick: true }];
  return kinds
    .filter((kind) => may[item] & out & kind)
    .map((kind) => {
      const left = copiesTicks ? itemsIn(may[via[0]] & kind) : [];
      const isTick = left.length === 1;
      return { ...finding, others: isTick ? left : itemsIn(may[item] & out & kind), isTick };
    });
}

/**
 * @param {Puzzle} puzzle
 * @param {Position} position With the register full.
 * @returns {Hint}
 */
function accusation(puzzle, position) {
  const { evidence } = puzzle;
  const layout = new Layout(puzzle);
  const wording = new Wording(puzzle);
  const [thief] = itemsIn(position.may[evidence]);
  return {
    rule: "accusation",
    text: `The register is full. The thief ${wording.did([evidence])}, and that was ${wording.name(thief)}.`,
    reasons: [labelPart(thief), labelPart(evidence), cellPart(layout.box(thief, evidence))],
    targets: [ACCUSATION_PART],
    changes: [[layout.accusation, thief + 1]],
  };
}
