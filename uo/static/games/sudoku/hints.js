/** Hints: the solver's own techniques, from the digits on the board and what has been ruled out. */

import { cellPart } from "../../kit/board/parts.js";
import { digitsIn, markFor } from "../../kit/digits/marks.js";
import { capitalised, placeOf } from "../../kit/lib/words.js";
import * as chains from "./chains.js";
import * as explain from "./explanations.js";
import { layoutOf } from "./layout.js";
import { candidateParts } from "./parts.js";
import * as patterns from "./patterns.js";
import { cellOf, digitOf, Position } from "./position.js";
import { SHORT_CHAIN } from "./solver.js";
import { answerOf, Pencil } from "./state.js";
import { aDigit } from "./wording.js";

/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Explainer } from "./explanations.js" */
/** @import { Candidate, Finding } from "./position.js" */
/** @import { Answer, Puzzle } from "./rules.js" */
/** @import { Technique } from "./solver.js" */

/** @typedef {[name: string, Technique, Explainer]} Step */

/** @type {Step[]} Simplest first. */
const SINGLES = [
  ["last cell", lastCell, explain.lastCell],
  ["hidden single", patterns.hiddenSingle, explain.hiddenSingle],
  ["naked single", patterns.nakedSingle, explain.nakedSingle],
];

/** @type {Step[]} */
const REMOVALS = [
  ["pointing", patterns.pointing, explain.confined],
  ["claiming", patterns.claiming, explain.confined],
  ["naked pair", (position) => patterns.nakedSet(position, 2), explain.nakedSet],
  ["hidden pair", (position) => patterns.hiddenSet(position, 2), explain.hiddenSet],
  ["naked triple", (position) => patterns.nakedSet(position, 3), explain.nakedSet],
  ["hidden triple", (position) => patterns.hiddenSet(position, 3), explain.hiddenSet],
  ["X-wing", (position) => patterns.fish(position, 2), explain.fish],
  ["XY-wing", patterns.xyWing, explain.xyWing],
  ["swordfish", (position) => patterns.fish(position, 3), explain.fish],
  ["colouring", chains.colouring, explain.colouring],
  ["chain", (position) => chains.chain(position, SHORT_CHAIN), explain.chain],
  ["forcing chain", chains.forcingChain, explain.forcingChain],
];

/**
 * A note is only a guess, but ruling out the right digit is a mistake.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const { cells } = layoutOf(puzzle.w);
  const wrong = cells.filter((cell) => ![0, answer[cell]].includes(state[cell]));
  if (wrong.length > 0) {
    const name = `The ${state[wrong[0]]} at ${placeOf(wrong[0], puzzle.w)}`;
    const others = wrong.length === 2 ? "is one other digit" : `are ${wrong.length - 1} others`;
    const rest = wrong.length === 1 ? ". Erase it." : `, and so ${others}. Erase them.`;
    return {
      rule: "mistake",
      text: `${name} is wrong${rest}`,
      reasons: [],
      targets: wrong.map(cellPart),
      changes: wrong.map((cell) => [cell, 0]),
    };
  }
  const pencil = new Pencil(puzzle, state);
  const cell = cells.find((each) => !state[each] && pencil.struck(each) & markFor(answer[each]));
  if (cell === undefined) return null;
  return {
    rule: "mistake",
    text: `You have rubbed out the right digit at ${placeOf(cell, puzzle.w)}. Erase that cell to start its notes afresh.`,
    reasons: [],
    targets: [cellPart(cell)],
    changes: [pencil.change(cell, 0, 0)],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function deduction(puzzle, state, answer) {
  const pencil = new Pencil(puzzle, state);
  const position = new Position(layoutOf(puzzle.w), answerOf(puzzle, state));
  position.candidates = position.layout.cells.map((cell) => pencil.possible(cell));
  while (true) {
    const single = firstThatApplies(SINGLES, position);
    if (single) return placement(position, single);
    const removal = firstThatApplies(REMOVALS, position);
    if (!removal) return answer.length > 0 ? reveal(position, answer) : null;
    const known = removal.findings.find(({ found }) => isInNotes(pencil, position, found));
    if (!known) return removing(pencil, position, removal);
    for (const candidate of known.found) position.remove(candidate);
  }
}

/** @typedef {{step: Step, findings: Finding[]}} Applied */

/**
 * @param {Step[]} steps
 * @param {Position} position
 * @returns {Applied | null}
 */
function firstThatApplies(steps, position) {
  for (const step of steps) {
    const findings = [...step[1](position)].filter(({ found }) => found.length > 0);
    if (findings.length > 0) return { step, findings };
  }
  return null;
}

/** @type {Technique} The plainest of hidden singles: a house has one empty cell. */
function* lastCell(position) {
  const { layout, digits } = position;
  for (const finding of patterns.hiddenSingle(position)) {
    const empty = layout.houses[finding.houses[0]].filter((cell) => !digits[cell]);
    if (empty.length === 1) yield finding;
  }
}

/**
 * @param {Position} position
 * @param {Applied} applied
 * @returns {Hint}
 */
function placement(position, { step, findings }) {
  // A single is easiest to see in a box, and then the fewer digits that it rests on the better.
  const inBoxes = findings.filter(({ houses }) => position.layout.boxes.includes(houses[0]));
  const [{ finding, ...told }] = (inBoxes.length > 0 ? inBoxes : findings)
    .map((finding) => ({ finding, ...tell(step, position, finding) }))
    .sort((first, second) => first.reasons.length - second.reasons.length);
  const [cell, digit] = [cellOf(finding.found[0]), digitOf(finding.found[0])];
  return { ...told, targets: [cellPart(cell)], changes: [[cell, digit]] };
}

/**
 * The move also notes what is left in each cell, so that it shows on a board with no notes.
 * @param {Pencil} pencil
 * @param {Position} position
 * @param {Applied} applied
 * @returns {Hint}
 */
function removing(pencil, position, { step, findings }) {
  findings.sort((first, second) => first.pattern.length - second.pattern.length);
  const finding = findings.find(({ found }) => leadsToSingle(position, found)) ?? findings[0];
  const { rule, text, reasons } = tell(step, position, finding);
  const { found, pattern, opposite = [] } = finding;
  const involved = [...new Set([...found, ...pattern, ...opposite].map(cellOf))];
  const targets = [...new Set(found.map(cellOf))];
  const after = without(position, found).candidates;
  return {
    rule,
    text,
    reasons: [
      ...reasons,
      ...candidateParts("plain", position.among(involved)),
      ...candidateParts("crossed", found),
    ],
    targets: targets.map(cellPart),
    changes: targets.map((cell) =>
      pencil.change(cell, after[cell], pencil.struck(cell) | (pencil.fitting[cell] & ~after[cell])),
    ),
  };
}

/**
 * For a puzzle from elsewhere that is beyond every technique here.
 * @param {Position} position
 * @param {Answer} answer
 * @returns {Hint | null}
 */
function reveal({ layout, candidates }, answer) {
  const count = (/** @type {number} */ cell) => digitsIn(candidates[cell]).length;
  const [cell] = layout.cells.filter(count).sort((first, second) => count(first) - count(second));
  if (cell === undefined) return null;
  return {
    rule: "reveal",
    text: `No pattern or chain helps here. To get you going, ${placeOf(cell, layout.side)} is ${aDigit(answer[cell])}.`,
    reasons: [],
    targets: [cellPart(cell)],
    changes: [[cell, answer[cell]]],
  };
}

/**
 * @param {Step} step
 * @param {Position} position
 * @param {Finding} finding
 */
function tell([name, , explainer], position, finding) {
  const { words, reasons } = explainer(position, finding);
  const rule = name.toLowerCase().replace(" ", "-");
  return { rule, text: `${capitalised(name)}: ${words}`, reasons };
}

/**
 * Tell whether the player has seen a step already: their notes are just what it leaves.
 * @param {Pencil} pencil
 * @param {Position} position
 * @param {Candidate[]} found
 */
function isInNotes(pencil, position, found) {
  const after = without(position, found).candidates;
  return found.map(cellOf).every((cell) => pencil.noted(cell) === after[cell]);
}

/**
 * @param {Position} position
 * @param {Candidate[]} found
 */
function leadsToSingle(position, found) {
  return firstThatApplies(SINGLES, without(position, found)) !== null;
}

/**
 * @param {Position} position
 * @param {Candidate[]} found
 */
function without({ layout, digits, candidates }, found) {
  const after = new Position(layout, digits);
  after.candidates = [...candidates];
  for (const candidate of found) after.remove(candidate);
  return after;
}
