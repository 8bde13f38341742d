/** The hint for a what-if: the shortest chain from a supposed stone to a broken rule. */

import { cellPart, sketchPart } from "../../kit/board/parts.js";
import { settle } from "../../kit/engines/deduction.js";
import { listed, placeOf } from "../../kit/lib/words.js";
import { COLOURS, EMPTY, opposite } from "./layout.js";
import { fails, UP_TO_MEDIUM } from "./solver.js";
import { MARK_NAMES } from "./state.js";

/** @import { Hint } from "../../kit/game.js" */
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
 * How each deduction is named as a step of a chain, and what goes wrong when it is the last.
 * @type {Record<string, {means: string, outcome: (own: string, other: string) => string}>}
 */
const PHRASES = {
  "two-by-two": {
    means: "2×2 blocks",
    outcome: (_, other) => `the lit block would be all ${other}`,
  },
  checkerboard: {
    means: "checkerboards",
    outcome: () => "the lit block would be a checkerboard",
  },
  "only-exit": {
    means: "single exits",
    outcome: (own) => `the lit ${own} stones would be cut off`,
  },
  "border-arc": {
    means: "the border",
    outcome: () => "each colour would hold two stretches of the border",
  },
  "out-of-reach": {
    means: "walled-off cells",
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

  const { cell, colour, steps, clash } = chain;
  const supposed = [{ colour, cells: [cell] }, ...steps].flatMap((step) =>
    step.cells.map((at) => sketchPart(at, step.colour)),
  );
  return {
    rule: "what-if",
    text: tell(chain, position.layout.grid.width),
    reasons: [...supposed, ...clash.map(cellPart)],
    targets: [cellPart(cell)],
    changes: [[cell, opposite(colour)]],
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
 */
function tell({ cell, colour, steps, contradiction }, width) {
  const outcome = PHRASES[contradiction.rule].outcome(
    MARK_NAMES[contradiction.colour],
    MARK_NAMES[opposite(contradiction.colour)],
  );
  const means = [...new Set(steps.map(({ rule }) => PHRASES[rule].means))];
  const chain = steps.length > 0 ? `${listed(means)} would force the small stones, and ` : "";
  return `If ${placeOf(cell, width)} were ${MARK_NAMES[colour]}, ${chain}${outcome}. So it is ${MARK_NAMES[opposite(colour)]}.`;
}
