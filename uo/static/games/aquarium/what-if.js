/** The what-if as a hint: the supposition that fails through the fewest lines, and how it fails. */

import { cellPart, sketchPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { listed, placeOf } from "../../kit/lib/words.js";
import { lineName } from "./lines.js";
import { cluePart } from "./parts.js";
import { GLANCE, LONG_LOOK, sums, tooLittleWater, tooMuchWater, whatIf } from "./solver.js";
import { AIR, WATER } from "./state.js";

/** @import { Step } from "./hints.js" */
/** @import { Finding, Position } from "./position.js" */
/** @import { Foresight } from "./solver.js" */

/**
 * @typedef {object} Failure
 * @property {number[]} chain The lines that forced something, in turn.
 * @property {number} line The line that broke.
 * @property {boolean} isOver Whether it got too much water, rather than too little.
 * @property {Position} reached
 */

const MOST_LINES_NAMED = 3;

/**
 * @param {Position} position
 * @returns {Step | undefined}
 */
export function whatIfStep(position) {
  for (const foresight of [GLANCE, LONG_LOOK]) {
    const cases = whatIf(position, foresight).flatMap((finding) => {
      const { tank } = finding;
      const level = finding.low > position.low[tank] ? position.low[tank] : position.high[tank];
      const failure = shortestFailure(position, { tank, low: level, high: level }, foresight);
      return failure ? [{ finding, failure }] : [];
    });
    const [best] = cases.sort((a, b) => a.failure.chain.length - b.failure.chain.length);
    if (best) return explain(position, best.finding, best.failure);
  }
}

/**
 * Leave out every line that the failure can do without.
 * @param {Position} position
 * @param {Finding} supposition
 * @param {Foresight} foresight
 */
function shortestFailure(position, supposition, foresight) {
  let lines = range(position.layout.lines.length);
  for (const line of [...lines]) {
    const fewer = lines.filter((other) => other !== line);
    if (follow(position, supposition, fewer, foresight)) lines = fewer;
  }
  return follow(position, supposition, lines, foresight);
}

/**
 * Play a supposition out as the solver does, but along these lines alone.
 * @param {Position} position
 * @param {Finding} supposition
 * @param {number[]} lines
 * @param {Foresight} foresight
 * @returns {Failure | null}
 */
function follow(position, supposition, lines, foresight) {
  const reached = position.copy();
  reached.narrow(supposition);
  /** @type {Set<number>} */
  const chain = new Set();
  for (let round = 0; round < foresight.rounds; round++) {
    const forced = lines.flatMap((line) =>
      findingsIn(reached, line, foresight).map((finding) => ({ line, finding })),
    );
    if (forced.length === 0) break;
    for (const { line, finding } of forced) {
      const asksForAir = finding.high < reached.low[finding.tank];
      if (reached.narrow(finding)) {
        chain.add(line);
        continue;
      }
      // Either the finding breaks a count elsewhere, or its own line cannot have what it asks.
      const broken = reached.water.findIndex((water, at) => water < 0 || reached.air[at] < 0);
      if (broken < 0) return { chain: [...chain], line, isOver: asksForAir, reached };
      return {
        chain: [...chain.add(line)],
        line: broken,
        isOver: reached.water[broken] < 0,
        reached,
      };
    }
  }
  return null;
}

/**
 * @param {Position} position
 * @param {number} line
 * @param {Foresight} foresight
 */
function findingsIn(position, line, foresight) {
  const direct = [...tooMuchWater(position, line), ...tooLittleWater(position, line)];
  const counts = foresight === LONG_LOOK && line < position.layout.grid.height;
  return counts ? [...direct, ...sums(position, line)] : direct;
}

/**
 * @param {Position} position
 * @param {Finding} finding
 * @param {Failure} failure
 * @returns {Step}
 */
function explain(position, finding, { chain, line, isOver, reached }) {
  const { grid, lines } = position.layout;
  const { water, air } = position.decidedBy(finding);
  const cells = [...water, ...air];
  const [supposed, actual] = water.length > 0 ? ["air", "water"] : ["water", "air"];
  const others = chain.filter((other) => other !== line);
  const names = others.map((other) => lineName(grid, other));
  const forcing = names.length > MOST_LINES_NAMED ? "the lit numbers" : listed(names);
  const broken = `${lineName(grid, line)} would get too ${isOver ? "much" : "little"} water`;
  const then = names.length > 0 ? `${forcing} would force the small marks, and ${broken}` : broken;
  const onShow = new Set([...cells, ...[line, ...chain].flatMap((each) => lines[each])]);
  return {
    rule: "what-if",
    text: `suppose ${placeOf(cells[0], grid.width)} were ${supposed}. Then ${then}. So it is ${actual}.`,
    reasons: [
      ...[line, ...others].map(cluePart),
      ...lines[line].map(cellPart),
      ...sketches(position, reached, onShow),
    ],
    cells,
    mark: water.length > 0 ? WATER : AIR,
  };
}

/**
 * @param {Position} position
 * @param {Position} reached
 * @param {Set<number>} onShow
 */
function sketches(position, reached, onShow) {
  /**
   * @param {number[]} cells
   * @param {number} mark
   */
  const parts = (cells, mark) =>
    cells.filter((cell) => onShow.has(cell)).map((cell) => sketchPart(cell, mark));
  return position.openTanks().flatMap((tank) => {
    const { water, air } = position.decidedBy({
      tank,
      low: reached.low[tank],
      high: reached.high[tank],
    });
    return [...parts(water, WATER), ...parts(air, AIR)];
  });
}
