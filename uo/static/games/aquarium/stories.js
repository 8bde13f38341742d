/** Where a supposed level leads, cut down to the deductions that its failure rests on. */

import { range } from "../../kit/engines/grid.js";
import { trimmed } from "../../kit/play/what-if-steps.js";
import { sums, tooLittleWater, tooMuchWater } from "./solver.js";
import { pairedLines, twoLines } from "./two-lines.js";

/** @import { Finding, Position } from "./position.js" */

/**
 * A deduction to make about one tank, from a line or from it and the next.
 * @typedef {{rule: keyof typeof DEDUCTIONS, line: number, tank: number}} Look
 *
 * @typedef {object} Story
 * @property {(Look & {water: number[], air: number[]})[]} steps With the cells that each decides.
 * @property {{rule: Look["rule"], line: number}} failure The deduction that shows a line to fail.
 */

/** Simplest first. Null says that the numbers cannot be met. */
const DEDUCTIONS = {
  "too-much-water": tooMuchWater,
  "too-little-water": tooLittleWater,
  /** @type {(position: Position, line: number) => Finding[] | null} */
  sums(position, line) {
    const findings = line < position.layout.grid.height ? sums(position, line) : [];
    return new Set(findings.map(({ tank }) => tank)).size < findings.length ? null : findings;
  },
  "two-lines": twoLines,
};

/**
 * Make deductions one at a time, until a line fails.
 * @param {Position} position
 * @param {Finding} supposition
 * @param {(supposed: Position) => Iterable<Look>} toTry
 * @returns {(Story & {looks: Look[]}) | null}
 */
function play(position, supposition, toTry) {
  const supposed = position.copy();
  /** @type {Story["steps"]} */
  const steps = [];
  const overrun = () => {
    const line = supposed.water.findIndex((water, at) => water < 0 || supposed.air[at] < 0);
    /** @type {Look["rule"]} */
    const rule = supposed.water[line] < 0 ? "too-much-water" : "too-little-water";
    return { steps, looks: steps, failure: { rule, line } };
  };
  if (!supposed.narrow(supposition)) return overrun();
  for (const look of toTry(supposed)) {
    const findings = DEDUCTIONS[look.rule](supposed, look.line);
    if (!findings) return { steps, looks: [...steps, look], failure: look };
    const finding = findings.find(({ tank }) => tank === look.tank);
    if (!finding) continue;
    steps.push({ ...look, ...supposed.decidedBy(finding) });
    if (!supposed.narrow(finding)) return overrun();
  }
  return null;
}

/**
 * All that can be deduced, round by round, always by the simplest rules that find anything.
 * @param {Position} supposed
 * @returns {Generator<Look>}
 */
function* everything(supposed) {
  const lines = range(supposed.layout.lines.length);
  /** @type {(rule: Look["rule"], among?: number[]) => Look[]} */
  const looksBy = (rule, among = lines) =>
    among.flatMap((line) => {
      const findings = DEDUCTIONS[rule](supposed, line) ?? [{ tank: 0 }];
      return findings.map(({ tank }) => ({ rule, line, tank }));
    });
  for (;;) {
    let looks = [...looksBy("too-much-water"), ...looksBy("too-little-water")];
    if (looks.length === 0) looks = looksBy("sums");
    if (looks.length === 0) looks = looksBy("two-lines", pairedLines(supposed));
    if (looks.length === 0) return;
    yield* looks;
  }
}

/**
 * @param {Position} position
 * @param {Finding} supposition
 * @returns {Story | null} Null if it does not fail.
 */
export function storyOf(position, supposition) {
  const whole = play(position, supposition, everything);
  if (!whole) return null;
  const replay = (/** @type {Look[]} */ looks) => play(position, supposition, () => looks);
  return replay(trimmed(whole.looks, replay));
}
