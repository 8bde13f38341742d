/** The hints that go beyond one line: two lines together, and the what-if with its steps. */

import { cellPart } from "../../kit/board/parts.js";
import { placeOf, theOrEach } from "../../kit/lib/words.js";
import { effortOf, shortest, sketched } from "../../kit/play/what-if-steps.js";
import { lineName } from "./lines.js";
import { cluePart } from "./parts.js";
import { CLOSE_LOOK, GLANCE, LONG_LOOK, whatIf } from "./solver.js";
import { AIR, WATER } from "./state.js";
import { storyOf } from "./stories.js";
import { pairedLines, twoLines } from "./two-lines.js";

/** @import { Change, WhatIfStep } from "../../kit/game.js" */
/** @import { Step } from "./hints.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Finding, Position } from "./position.js" */
/** @import { Foresight } from "./solver.js" */
/** @import { Look, Story } from "./stories.js" */

/** @param {number} mark */
const nameOf = (mark) => (mark === WATER ? "water" : "air");

/**
 * How each deduction is told as a step, and as the end of a story.
 * @type {Record<Look["rule"], {forces: (name: string) => string, fails: string}>}
 */
const PHRASES = {
  "too-much-water": {
    forces: (name) => `Then ${name} has no room for water in the newly crossed cells.`,
    fails: "would get too much water",
  },
  "too-little-water": {
    forces: (name) => `Then ${name} needs the new drops to reach its number.`,
    fails: "would get too little water",
  },
  sums: {
    forces: (name) => `Then the tanks’ widths add up for ${name} only with the new marks.`,
    fails: "could not make its number from the widths left",
  },
  "two-lines": {
    forces: (names) => `Then ${names} can both be met only with the new marks.`,
    fails: "could not both be met",
  },
};

/**
 * @param {Position} position
 * @returns {Step | undefined}
 */
export function whatIfStep(position) {
  return (
    shortestWhatIf(position, GLANCE) ??
    twoLinesStep(position) ??
    shortestWhatIf(position, LONG_LOOK) ??
    shortestWhatIf(position, CLOSE_LOOK)
  );
}

/**
 * The cells that a finding makes water or, failing those, air.
 * @param {Position} position
 * @param {Finding} finding
 */
function moveOf(position, finding) {
  const { water, air } = position.decidedBy(finding);
  return water.length > 0 ? { cells: water, mark: WATER } : { cells: air, mark: AIR };
}

/**
 * The name of the line or the two that a deduction reads, and their parts of the board.
 * @param {Layout} layout
 * @param {Pick<Look, "rule" | "line">} look
 */
function linesRead({ grid, lines }, { rule, line }) {
  const read = rule === "two-lines" ? [line, line + 1] : [line];
  return {
    name: read.map((each) => lineName(grid, each)).join(" and "),
    parts: read.flatMap((each) => [cluePart(each), ...lines[each].map(cellPart)]),
  };
}

/**
 * Of the pairs of lines that decide something, take the one with fewest tanks to weigh.
 * @param {Position} position
 * @returns {Step | undefined}
 */
function twoLinesStep(position) {
  const found = pairedLines(position).flatMap((line) =>
    (twoLines(position, line) ?? []).map((finding) => ({ line, finding })),
  );
  const best = shortest(
    found,
    ({ line }) => position.openShares(line).length + position.openShares(line + 1).length,
  );
  if (!best) return undefined;
  const move = moveOf(position, best.finding);
  const { name, parts } = linesRead(position.layout, { rule: "two-lines", line: best.line });
  const text = `Read ${name} together, as they share tanks. Every way to meet both numbers makes ${theOrEach(move.cells, "dashed cell")} ${nameOf(move.mark)}.`;
  return { rule: "two-lines", text, reasons: parts, ...move };
}

/**
 * @param {Position} position
 * @param {Foresight} foresight
 * @returns {Step | undefined}
 */
function shortestWhatIf(position, foresight) {
  const { layout, low, high } = position;
  const steps = whatIf(position, foresight).flatMap((finding) => {
    const { tank } = finding;
    const level = finding.low > low[tank] ? low[tank] : high[tank];
    const supposition = { tank, low: level, high: level };
    const story = storyOf(position, supposition);
    if (!story) return [];
    const move = moveOf(position, finding);
    const supposed = moveOf(position, supposition);
    const premise = `${placeOf(move.cells[0], layout.grid.width)} were ${nameOf(supposed.mark)}`;
    const { name, parts } = linesRead(layout, story.failure);
    const outcome = `${name} ${PHRASES[story.failure.rule].fails}`;
    const changes = supposed.cells.map((cell) => /** @type {Change} */ ([cell, supposed.mark]));
    const whatIf = [
      { text: `Suppose ${premise}.`, reasons: [], ...sketched(changes, nameOf, layout.grid.width) },
      ...tell(layout, story),
      { text: `But then ${outcome}.`, marks: [], reasons: parts },
    ];
    const text = `If ${premise}, ${outcome}. So it is ${nameOf(move.mark)}.`;
    return [{ rule: "what-if", text, reasons: parts, whatIf, ...move }];
  });
  return shortest(steps, effortOf);
}

/**
 * What one line forces in several tanks running is told as one step.
 * @param {Layout} layout
 * @param {Story} story
 * @returns {WhatIfStep[]}
 */
function tell(layout, { steps }) {
  /** @type {{look: Look, changes: Change[]}[]} */
  const merged = [];
  for (const { water, air, ...look } of steps) {
    const last = merged.at(-1)?.look;
    if (last?.line !== look.line || last.rule !== look.rule) merged.push({ look, changes: [] });
    const { changes } = merged[merged.length - 1];
    for (const cell of water) changes.push([cell, WATER]);
    for (const cell of air) changes.push([cell, AIR]);
  }
  return merged.map(({ look, changes }) => {
    const { name, parts } = linesRead(layout, look);
    const text = PHRASES[look.rule].forces(name);
    return { text, reasons: parts, ...sketched(changes, nameOf, layout.grid.width) };
  });
}
