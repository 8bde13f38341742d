/** Hints: the solver's own deductions, made from the player's lines and marks. */

import { cellPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { capitalised, placeOf } from "../../kit/lib/words.js";
import {
  explainLongReach,
  explainNextDoor,
  explainWayHome,
  explainWhatIf,
} from "./explanations.js";
import { centrePart, edgePart } from "./parts.js";
import { FREE, Position } from "./position.js";
import { LAST_SIDE, NOWHERE, SIDES, stepsOf } from "./sky.js";
import { findRefutation, longReach, nextDoor, onlyWayHome, WHAT_IF_ROUNDS } from "./solver.js";
import { chartOf, LINE } from "./state.js";
import { galaxyName, placeAt } from "./wording.js";

/** @import { Change, Hint, State } from "../../kit/game.js" */
/** @import { Explanation } from "./explanations.js" */
/** @import { Answer, Puzzle } from "./sky.js" */
/** @import { Chart } from "./state.js" */

/** @typedef {Explanation & {rule: string, galaxy: number, cells: number[]}} Claim */

const DEDUCTIONS = [
  { rule: "next-door", find: nextDoor, explain: explainNextDoor },
  { rule: "long-reach", find: longReach, explain: explainLongReach },
  { rule: "only-way-home", find: onlyWayHome, explain: explainWayHome },
];

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const chart = chartOf(puzzle);
  return wrongLine(chart, state, answer) ?? wrongMark(chart, state, answer);
}

/** @type {(chart: Chart, state: State, answer: Answer) => Hint | null} */
function wrongLine(chart, state, answer) {
  // A stray line in a region that is already right does no harm.
  const finished = chart.finished(state);
  const edge = chart.edges.findIndex(
    ([cell, other], index) =>
      chart.hasLine(state, index) &&
      answer[cell] === answer[other] &&
      !(finished[cell] === answer[cell] && finished[other] === answer[cell]),
  );
  if (edge === NOWHERE) return null;
  return {
    rule: "mistake",
    text: `The line at ${placeAt(chart.middleOf(edge))} is wrong: it runs through a galaxy.`,
    reasons: [],
    targets: [edgePart(edge)],
    changes: [[edge, 0]],
  };
}

/** @type {(chart: Chart, state: State, answer: Answer) => Hint | null} */
function wrongMark(chart, state, answer) {
  const cell = answer.findIndex((owner, at) => ![NOWHERE, owner].includes(chart.markOf(state, at)));
  if (cell === NOWHERE) return null;
  const galaxy = chart.markOf(state, cell);
  const pair = [cell, chart.sky.twin(galaxy, cell)].filter(
    (at) => at !== NOWHERE && chart.markOf(state, at) === galaxy,
  );
  return {
    rule: "mistake",
    text: `The mark at ${placeOf(cell, chart.grid.width)} is wrong: that cell is no part of ${galaxyName(chart.sky, galaxy)}.`,
    reasons: [centrePart(galaxy)],
    targets: pair.map(cellPart),
    changes: pair.map((at) => chart.marking(at, NOWHERE)),
  };
}

/**
 * What the player has shown that they know: centres, marks, finished regions, and lines as walls.
 * @param {Chart} chart
 * @param {State} state
 */
function positionOf(chart, state) {
  const finished = chart.finished(state);
  const steps = stepsOf(chart.grid).map((other, step) => {
    const cell = Math.floor(step / SIDES);
    if (other === NOWHERE || (finished[cell] !== NOWHERE && finished[cell] === finished[other])) {
      return other;
    }
    return chart.hasLine(state, chart.edgeBetween(cell, other)) ? NOWHERE : other;
  });
  const position = Position.opening(chart.sky, steps);
  for (const cell of chart.cells) {
    const galaxy = finished[cell] === NOWHERE ? chart.markOf(state, cell) : finished[cell];
    if (galaxy !== NOWHERE) position.claim(galaxy, [cell]);
  }
  return position;
}

/**
 * The lines not yet drawn between cells of different galaxies.
 * @param {Chart} chart
 * @param {State} state
 * @param {Position} position
 */
function partings(chart, state, { owners }) {
  return range(chart.edges.length).filter((edge) => {
    const [one, other] = chart.edges[edge].map((cell) => owners[cell]);
    return state[edge] !== LINE && one !== other && one !== FREE && other !== FREE;
  });
}

/**
 * The lines not yet drawn that are twins of a galaxy's borders, each with its galaxy.
 * @param {Chart} chart
 * @param {State} state
 * @param {Position} position
 */
function twinLines(chart, state, { owners, steps, sky }) {
  /** @type {Map<number, number>} */
  const lines = new Map();
  for (const [cell, galaxy] of owners.entries()) {
    if (galaxy === FREE) continue;
    for (let side = 0; side < SIDES; side++) {
      const beyond = steps[cell * SIDES + side];
      if (beyond !== NOWHERE && [FREE, galaxy].includes(owners[beyond])) continue;
      const twin = sky.twin(galaxy, cell);
      const edge = chart.edgeBetween(twin, steps[twin * SIDES + LAST_SIDE - side]);
      if (edge !== NOWHERE && state[edge] !== LINE) lines.set(edge, galaxy);
    }
  }
  return lines;
}

/** @type {(edges: number[]) => Change[]} */
const drawing = (edges) => [...new Set(edges)].map((edge) => [edge, LINE]);

/** @type {(chart: Chart, state: State, position: Position) => Hint | null} */
function keepApart(chart, state, position) {
  const sides = (/** @type {number} */ edge) =>
    chart.edges[edge].map((cell) => position.owners[cell]);
  const undrawn = partings(chart, state, position);
  if (undrawn.length === 0) return null;
  const galaxies = sides(undrawn[0]);
  const edges = undrawn.filter((edge) => sides(edge).every((each) => galaxies.includes(each)));
  const [one, other] = galaxies.map((galaxy) => placeAt(chart.sky.centres[galaxy]));
  return {
    rule: "keep-apart",
    text: `The galaxies at ${one} and at ${other} touch, so a line must part them.`,
    reasons: galaxies.map(centrePart),
    targets: edges.map(edgePart),
    changes: drawing(edges),
  };
}

/** @type {(chart: Chart, state: State, position: Position) => Hint | null} */
function matchBorders(chart, state, position) {
  const lines = twinLines(chart, state, position);
  if (lines.size === 0) return null;
  const [galaxy] = lines.values();
  const edges = [...lines.keys()].filter((edge) => lines.get(edge) === galaxy);
  return {
    rule: "match-borders",
    text: `${capitalised(galaxyName(chart.sky, galaxy))} is symmetric. Each of its borders needs a line on the opposite side.`,
    reasons: [centrePart(galaxy)],
    targets: edges.map(edgePart),
    changes: drawing(edges),
  };
}

/**
 * Find the gentlest deduction, at its most hemmed-in cell, where it is easiest to see.
 * @param {Position} position
 * @returns {Claim | null}
 */
function simplestClaim(position) {
  for (const { rule, find, explain } of DEDUCTIONS) {
    const found = position.reaches.map((_, galaxy) => find(position, galaxy));
    const [plainest] = found
      .flatMap((cells, galaxy) => cells.map((cell) => ({ galaxy, cell })))
      .sort((a, b) => position.stepsInto(a.cell, FREE) - position.stepsInto(b.cell, FREE));
    if (!plainest) continue;
    const { galaxy, cell } = plainest;
    const cells = [cell, position.sky.twin(galaxy, cell)];
    return { rule, galaxy, cells, ...explain(position, galaxy, cell) };
  }
  for (let rounds = 1; rounds <= WHAT_IF_ROUNDS; rounds++) {
    const refutation = findRefutation(position, rounds);
    if (!refutation) continue;
    const { owner: galaxy, cell } = refutation;
    const cells = [cell, position.sky.twin(galaxy, cell)];
    return { rule: "what-if", galaxy, cells, ...explainWhatIf(position, refutation) };
  }
  return null;
}

/**
 * Mark a galaxy's next pair of twins. The lines that follow are drawn too, to save a hint on them.
 * @type {(chart: Chart, state: State, position: Position) => Hint | null}
 */
function growGalaxy(chart, state, position) {
  const claim = position.survey() && simplestClaim(position);
  if (!claim) return null;
  const { galaxy, cells, reasons, ...told } = claim;
  position.claim(galaxy, cells);
  const edges = [...partings(chart, state, position), ...twinLines(chart, state, position).keys()];
  return {
    ...told,
    reasons: [centrePart(galaxy), ...reasons],
    targets: cells.map(cellPart),
    changes: [...cells.map((cell) => chart.marking(cell, galaxy)), ...drawing(edges)],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function deduction(puzzle, state) {
  const chart = chartOf(puzzle);
  const position = positionOf(chart, state);
  return (
    keepApart(chart, state, position) ??
    matchBorders(chart, state, position) ??
    growGalaxy(chart, state, position)
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function partOf(puzzle, index) {
  const { length } = chartOf(puzzle).edges;
  return index < length ? edgePart(index) : cellPart(index - length);
}

/**
 * A cell of a finished galaxy needs no mark.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Change} change
 */
export function implies(puzzle, state, [index, value]) {
  const chart = chartOf(puzzle);
  const cell = index - chart.edges.length;
  return cell >= 0 && chart.marking(cell, chart.finished(state)[cell])[1] === value;
}
