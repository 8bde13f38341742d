/** The hint for a what-if: the shortest chain from a supposed stone to a broken rule. */

import { cellPart, sketchPart } from "../../kit/board/parts.js";
import { settle } from "../../kit/engines/deduction.js";
import { placeOf } from "../../kit/lib/words.js";
import { COLOURS, EMPTY, opposite } from "./layout.js";
import { MIDDLES_PART } from "./parts.js";
import { Position } from "./position.js";
import { fails, frontier, UP_TO_MEDIUM } from "./solver.js";
import { MARK_NAMES } from "./state.js";

/** @import { Hint, WhatIfStep } from "../../kit/game.js" */
/** @import { Deduction, Finding } from "./deductions.js" */

/**
 * @typedef {object} Chain
 * @property {number} cell
 * @property {number} colour What is supposed there.
 * @property {Finding[]} steps Only those that the contradiction rests on.
 * @property {Finding} contradiction
 * @property {number[]} clash The stones that break the rule.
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
  "cut-cell": {
    because: (own) => `as the only way to the rest of ${own}`,
    outcome: (own) => `the lit ${own} stones would be cut off`,
  },
  "two-by-three": {
    because: () => "or the lit 2×3 would hold a block or a checkerboard",
    outcome: () => "the lit 2×3 would hold a block or a checkerboard",
  },
  "border-pair": {
    because: (own) => `as the lit stones force ${own}’s stretch of the border that way`,
    outcome: () => "the lit stones would force each colour into two stretches of the border",
  },
  "border-parity": {
    because: () => "since the chessboard count allows no change of colour there",
    outcome: () => "the border would change colour where the chessboard count allows no change",
  },
};

/**
 * Of chains equally short, take the one that opens up most of the board.
 * @param {Position} position
 * @param {Deduction[]} [deductions] Those that a supposition is followed by, if not the usual.
 * @returns {Hint | null}
 */
export function whatIfHint(position, deductions) {
  const chains = frontier(position)
    .filter((cell) => position.stones[cell] === EMPTY)
    .flatMap((cell) =>
      COLOURS.flatMap((colour) => chainFrom(position, cell, colour, deductions) ?? []),
    );
  const fewest = Math.min(...chains.map(({ steps }) => steps.length));
  const [chain] = chains
    .filter(({ steps }) => steps.length === fewest)
    .map((each) => ({ ...each, left: leftAfter(position, each.cell, opposite(each.colour)) }))
    .sort((one, another) => one.left - another.left);
  if (!chain) return null;

  const { cell, colour } = chain;
  const { width } = position.layout.grid;
  return {
    rule: deductions ? "pattern-what-if" : "what-if",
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
 * @param {Deduction[]} [deductions]
 * @returns {Chain | null}
 */
function chainFrom(position, cell, colour, deductions) {
  /** @type {Finding[]} */
  const trail = [];
  if (!fails(position, cell, colour, trail, deductions)) return null;

  const stones = position.stones.slice();
  stones[cell] = colour;
  const followed = trail.slice(0, -1).map((finding) => {
    const cells = finding.cells.filter((at) => stones[at] === EMPTY);
    const step = { ...withWalls(position.layout, stones, finding), cells };
    for (const at of cells) stones[at] = finding.colour;
    return step;
  });
  const contradiction = withWalls(position.layout, stones, trail[trail.length - 1]);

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
  return { cell, colour, steps, contradiction, clash };
}

/**
 * The solver does not stop to note which stones make a cut cell the only way. Add them.
 * @param {Position["layout"]} layout
 * @param {number[]} stones
 * @param {Finding} finding
 */
function withWalls(layout, stones, finding) {
  const { rule, colour, cells } = finding;
  if (rule !== "cut-cell") return finding;
  const blocked = new Position(layout, stones);
  blocked.stones[cells[0]] = opposite(colour);
  const beyond = blocked
    .pockets(colour)
    .filter((area) => area.some((cell) => stones[cell] === colour))
    .flat();
  const reasons = [...beyond, ...blocked.around(beyond)].filter((cell) => stones[cell] !== EMPTY);
  return { ...finding, reasons };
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
  if (rule === "only-exit" || rule === "cut-cell")
    return reasons.filter((cell) => stones[cell] === colour);
  return [...inTheWay, ...reasons];
}

/**
 * @param {number} cell
 * @param {number} colour
 * @param {number} width
 * @returns {WhatIfStep}
 */
function supposing(cell, colour, width) {
  const text = `Suppose ${placeOf(cell, width)} were ${MARK_NAMES[colour]}.`;
  return { text, marks: [sketchPart(cell, colour)], reasons: [] };
}

/**
 * The chessboard count, spelled out.
 * @param {Position} position
 * @param {Finding} finding
 * @returns {WhatIfStep[]}
 */
export function parityStory({ layout }, { colour, cells: [cell], reasons }) {
  const lit = [cell, ...reasons].map(cellPart);
  const [count, clash] =
    layout.blocks.length % 2
      ? [
          "There is one more diamond than there are crosses, so both its ends are at diamonds.",
          "But between the lit cells it would end at a cross.",
        ]
      : [
          "There are as many diamonds as crosses, so it has one end at each.",
          "But between each lit pair it would end at the same sign.",
        ];
  return [
    supposing(cell, opposite(colour), layout.grid.width),
    {
      text: "The line between black and white passes through every 2×2 block once, taking diamonds and crosses in turn.",
      marks: [MIDDLES_PART],
      reasons: [],
      spoken:
        "The middles of the blocks are marked like a chessboard, with a diamond at the top left.",
    },
    { text: count, marks: [], reasons: [] },
    { text: clash, marks: [], reasons: lit },
  ];
}

/**
 * Make one step of each corridor, which the solver finds a cell at a time.
 * @param {Finding[]} steps
 */
function joined(steps) {
  /** @type {Finding[]} */
  const fewer = [];
  for (const step of steps) {
    const last = fewer.at(-1);
    if (step.rule === "cut-cell" && last?.rule === step.rule && last.colour === step.colour) {
      last.cells = [...last.cells, ...step.cells];
    } else fewer.push({ ...step });
  }
  return fewer;
}

/**
 * @param {Chain} chain
 * @param {number} width
 * @returns {WhatIfStep[]}
 */
function tell({ cell, colour, steps, contradiction, clash }, width) {
  /** @type {(finding: Finding) => [string, string]} */
  const names = (finding) => [MARK_NAMES[finding.colour], MARK_NAMES[opposite(finding.colour)]];
  const consequences = joined(steps).map((step) => {
    const { rule, cells, reasons } = step;
    const where =
      cells.length === 1 ? `${placeOf(cells[0], width)} is` : `${cells.length} more cells are`;
    return {
      text: `Then ${where} ${MARK_NAMES[step.colour]}, ${PHRASES[rule].because(...names(step))}.`,
      marks: cells.map((at) => sketchPart(at, step.colour)),
      reasons: [...cells, ...reasons].map(cellPart),
      ...(cells.length > 1 && { spoken: `The first is ${placeOf(cells[0], width)}.` }),
    };
  });
  const outcome = PHRASES[contradiction.rule].outcome(...names(contradiction));
  const end = { text: `But then ${outcome}.`, marks: [], reasons: clash.map(cellPart) };
  return [supposing(cell, colour, width), ...consequences, end];
}
