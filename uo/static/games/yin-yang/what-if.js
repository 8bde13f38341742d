/** The hint for a what-if: the shortest chain from a supposed stone to a broken rule. */

import { cellPart, sketchPart } from "../../kit/board/parts.js";
import { settle } from "../../kit/engines/deduction.js";
import { placeOf } from "../../kit/lib/words.js";
import { COLOURS, EMPTY, opposite } from "./layout.js";
import { fails, UP_TO_MEDIUM } from "./solver.js";
import { MARK_NAMES } from "./state.js";

/** @import { Hint, WhatIfStep } from "../../kit/game.js" */
/** @import { Finding } from "./deductions.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Chain
 * @property {number} cell
 * @property {number} colour What is supposed there.
 * @property {Finding[]} steps Only those that the contradiction rests on.
 * @property {Finding} contradiction
 * @property {number[]} clash The stones that break the rule.
 * @property {number} left How many cells need further what-ifs after this one.
 */

/**
 * Why a deduction places its stones as a step of a chain, and what goes wrong when it is the last.
 * @typedef {(own: string, other: string) => string} Phrase
 * @type {Record<string, {because: Phrase, outcome: Phrase}>}
 */
const PHRASES = {
  "two-by-two": {
    because: (_, other) => `or it would complete a 2×2 block of ${other}`,
    outcome: (_, other) => `the lit block would be all ${other}`,
  },
  checkerboard: {
    because: () => "or it would make a checkerboard",
    outcome: () => "the lit block would be a checkerboard",
  },
  "only-exit": {
    because: (own) => `as the only way out for the lit ${own}`,
    outcome: (own) => `the lit ${own} stones would be cut off`,
  },
  "border-arc": {
    because: (own) => `to keep ${own} in one stretch of the border`,
    outcome: () => "each colour would hold two stretches of the border",
  },
  "out-of-reach": {
    because: (_, other) => `since ${other} has no way there`,
    outcome: (_, other) => `the lit ${other} stones would be cut off`,
  },
};

/**
 * Of chains equally short, take the one that opens up most of the board.
 * @param {Position} position
 * @returns {Hint | null}
 */
export function whatIfHint(position) {
  const [chain] = position.stones
    .flatMap((stone, cell) =>
      stone === EMPTY ? COLOURS.map((colour) => chainFrom(position, cell, colour)) : [],
    )
    .filter((found) => found !== null)
    .sort((one, another) => one.steps.length - another.steps.length || one.left - another.left);
  if (!chain) return null;

  const { cell, colour } = chain;
  const { width } = position.layout.grid;
  return {
    rule: "what-if",
    text: `A ${MARK_NAMES[colour]} stone at ${placeOf(cell, width)} would soon break a rule, so it is ${MARK_NAMES[opposite(colour)]}.`,
    reasons: [],
    targets: [cellPart(cell)],
    changes: [[cell, opposite(colour)]],
    whatIf: tell(chain, width),
  };
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} colour
 * @returns {Chain | null}
 */
function chainFrom(position, cell, colour) {
  /** @type {Finding[]} */
  const trail = [];
  if (!fails(position, cell, colour, trail)) return null;
  const contradiction = trail[trail.length - 1];

  const stones = position.stones.slice();
  stones[cell] = colour;
  const followed = trail.slice(0, -1).map((finding) => {
    const cells = finding.cells.filter((at) => stones[at] === EMPTY);
    for (const at of cells) stones[at] = finding.colour;
    return { ...finding, cells };
  });

  const inTheWay = contradiction.cells.filter(
    (at) => stones[at] === opposite(contradiction.colour),
  );
  const needed = new Set([...inTheWay, ...contradiction.reasons]);
  const steps = [];
  for (const step of followed.reverse()) {
    if (!step.cells.some((at) => needed.has(at))) continue;
    steps.unshift(step);
    for (const reason of step.reasons) needed.add(reason);
  }
  const clash = clashOf(contradiction, inTheWay, stones);
  return {
    cell,
    colour,
    steps,
    contradiction,
    clash,
    left: leftAfter(position, cell, opposite(colour)),
  };
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} colour
 */
function leftAfter(position, cell, colour) {
  const after = position.copy();
  after.place(colour, [cell]);
  settle(after, UP_TO_MEDIUM);
  return after.count(EMPTY);
}

/**
 * Of stones that are cut off, show those and not their walls.
 * @param {Finding} contradiction
 * @param {number[]} inTheWay
 * @param {number[]} stones
 */
function clashOf({ rule, colour, reasons }, inTheWay, stones) {
  if (rule === "out-of-reach") return inTheWay;
  if (rule === "only-exit") return reasons.filter((cell) => stones[cell] === colour);
  return [...inTheWay, ...reasons];
}

/**
 * @param {Chain} chain
 * @param {number} width
 * @returns {WhatIfStep[]}
 */
function tell({ cell, colour, steps, contradiction, clash }, width) {
  /** @type {(finding: Finding) => [string, string]} */
  const names = (finding) => [MARK_NAMES[finding.colour], MARK_NAMES[opposite(finding.colour)]];
  const supposition = {
    text: `Suppose ${placeOf(cell, width)} were ${MARK_NAMES[colour]}.`,
    marks: [sketchPart(cell, colour)],
    reasons: [],
  };
  const consequences = steps.map((step) => {
    const { rule, cells, reasons } = step;
    const where =
      cells.length === 1 ? `${placeOf(cells[0], width)} is` : `${cells.length} more cells are`;
    return {
      text: `Then ${where} ${MARK_NAMES[step.colour]}, ${PHRASES[rule].because(...names(step))}.`,
      marks: cells.map((at) => sketchPart(at, step.colour)),
      reasons: [...cells, ...reasons].map(cellPart),
    };
  });
  const outcome = PHRASES[contradiction.rule].outcome(...names(contradiction));
  const end = { text: `But then ${outcome}.`, marks: [], reasons: clash.map(cellPart) };
  return [supposition, ...consequences, end];
}
