/** The deductions that look at one row or column, put into words about the very case. */

import { cellPart } from "../../kit/board/parts.js";
import { capitalised, listed } from "../../kit/lib/words.js";
import { lineName } from "./lines.js";
import { cluePart } from "./parts.js";
import { sums, tooLittleWater, tooMuchWater } from "./solver.js";
import { AIR, WATER } from "./state.js";

/** @import { Step } from "./hints.js" */
/** @import { Finding, Position } from "./position.js" */

const MOST_WIDTHS_NAMED = 6;

/** A line, as these hints speak of it. */
class LineCase {
  /**
   * @param {Position} position
   * @param {number} line
   */
  constructor(position, line) {
    const { layout } = position;
    this.position = position;
    this.line = line;
    this.name = lineName(layout.grid, line);
    this.isRow = line < layout.grid.height;
    this.needed = position.water[line];
    this.open = position.openShares(line).flatMap(({ tank }) => this.openIn(tank));
  }

  /**
   * A tank's undecided cells in this line, from the bottom up.
   * @param {number} tank
   */
  openIn(tank) {
    const { layout, low, high } = this.position;
    return this.#within(layout.slices[tank].slice(low[tank], high[tank]).flat());
  }

  /** @param {number[]} cells */
  #within(cells) {
    return cells.filter((cell) => this.position.layout.lines[this.line].includes(cell));
  }

  /**
   * What a finding decides in this line, and the name of its tank there.
   * @param {Finding} finding
   */
  read(finding) {
    const { grid } = this.position.layout;
    const { water, air } = this.position.decidedBy(finding);
    const cells = this.#within([...water, ...air]);
    const place = this.isRow ? `column ${grid.x(cells[0]) + 1}` : `row ${grid.y(cells[0]) + 1}`;
    return { cells, mark: water.length > 0 ? WATER : AIR, tank: `the tank at ${place}` };
  }

  /**
   * @param {string} rule
   * @param {{cells: number[], mark: number}} move
   * @param {string} words They follow the line's name.
   * @returns {Step}
   */
  step(rule, { cells, mark }, words) {
    const reasons = this.position.layout.lines[this.line].map(cellPart);
    return {
      rule,
      cells,
      mark,
      text: `${this.name} ${words}`,
      reasons: [cluePart(this.line), ...reasons],
    };
  }
}

/**
 * `top blank cell there is`, `top 2 blank cells there are`.
 * @param {string} end
 * @param {number} count
 */
function endCells(end, count) {
  return count === 1 ? `${end} blank cell there is` : `${end} ${count} blank cells there are`;
}

/** @param {LineCase} line */
function settledLine(line) {
  const { open: cells, needed } = line;
  if (cells.length === 0) return [];
  if (needed === 0) {
    return [line.step("line-full", { cells, mark: AIR }, "has all its water, so the rest is air.")];
  }
  if (line.position.air[line.line] > 0) return [];
  const left = needed === 1 ? "one blank cell, so that is" : `${needed} blank cells, so they are`;
  const words = `needs ${needed} more and has just ${left} water.`;
  return [line.step("line-needs-all", { cells, mark: WATER }, words)];
}

/** @param {LineCase} line */
function tooMuch(line) {
  return tooMuchWater(line.position, line.line).map((finding) => {
    const move = line.read(finding);
    const open = line.openIn(finding.tank).length;
    const why = line.isRow
      ? `is ${open} wide there, so those cells are air`
      : `could add ${open} and fills from below, so its ${endCells("top", move.cells.length)} air`;
    return line.step(
      "too-much-water",
      move,
      `needs only ${line.needed} more. ${capitalised(move.tank)} ${why}.`,
    );
  });
}

/** @param {LineCase} line */
function tooLittle(line) {
  return tooLittleWater(line.position, line.line).map((finding) => {
    const move = line.read(finding);
    const others = line.open.length - line.openIn(finding.tank).length;
    const without =
      others === 0
        ? `, all from ${move.tank}`
        : `, and without ${move.tank} it could get only ${others}`;
    const result = line.isRow
      ? `that tank’s ${move.cells.length} cells there are`
      : `that tank’s ${endCells("lowest", move.cells.length)}`;
    return line.step(
      "too-little-water",
      move,
      `needs ${line.needed} more${without}. So ${result} water.`,
    );
  });
}

/** @param {LineCase} line */
function rowSums(line) {
  if (!line.isRow) return [];
  const { position, needed } = line;
  const widths = position.openShares(line.line).map(({ tank }) => line.openIn(tank).length);
  const adds =
    widths.length > MOST_WIDTHS_NAMED ? "its whole width" : listed(widths.sort((a, b) => a - b));
  const who = widths.length > MOST_WIDTHS_NAMED ? "each tank" : "its tanks";
  const needs = `needs ${needed} more, and ${who} would add ${adds}`;
  return sums(position, line.line).map((finding) => {
    const move = line.read(finding);
    const why =
      move.mark === WATER
        ? `Every way of making ${needed} uses ${move.tank}, so it is water in this row`
        : `No way of making ${needed} uses ${move.tank}, so it is air in this row`;
    return line.step("sums", move, `${needs}. ${why}.`);
  });
}

/** @type {((position: Position, line: number) => Step[])[]} Simplest first. */
export const LINE_STEPS = [settledLine, tooMuch, tooLittle, rowSums].map(
  (explain) => (position, line) => explain(new LineCase(position, line)),
);
