/**
 * Fillomino by deduction. Each deduction reads a position and lists its findings, and every
 * finding writes a number, so the numbers on the board are all that there is to remember.
 */

import {
  BROKEN,
  failsWithin,
  grade,
  PROGRESS,
  rulesUpTo,
  STALLED,
  settle,
} from "../../kit/engines/deduction.js";
import { gridOf } from "../../kit/engines/grid.js";
import { mustJoin } from "./areas.js";
import { agreedBy, byExit, byNumber, byShape } from "./cases.js";
import { Position } from "./position.js";
import { everyShape } from "./shapes.js";

/** @import { Rule } from "../../kit/engines/deduction.js" */
/** @import { Split } from "./cases.js" */
/** @import { Finding } from "./position.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @typedef {(position: Position) => Finding[]} Deduction
 * @typedef {{deduce: Deduction, rounds: number}} Foresight How a what-if is followed up.
 */

/**
 * An unfinished patch that can grow into only one cell takes it.
 * @type {Deduction}
 */
export function onlyExit(position) {
  const findings = [];
  for (const about of position.openPatches()) {
    const cells = position.exits(about, 2);
    if (cells.length < 2) {
      findings.push({ rule: "only-exit", about, number: position.numbers[about], cells });
    }
  }
  return findings;
}

/**
 * A cell with numbers on every side is a 1 or joins a neighbour, and only one of those may fit.
 * @type {Deduction}
 */
export function enclosedCell(position) {
  const { numbers, grid } = position;
  const findings = [];
  for (let cell = 0; cell < grid.size; cell++) {
    if (!position.isEnclosed(cell)) continue;
    const fitting = position.fits(cell, 1) ? [1] : [];
    for (const neighbour of grid.neighbours[cell]) {
      const number = numbers[neighbour];
      if (!fitting.includes(number) && position.fits(cell, number)) fitting.push(number);
    }
    if (fitting.length < 2) findings.push(lastOf("enclosed-cell", cell, fitting));
  }
  return findings;
}

/**
 * A patch takes every cell without which it would have too little room.
 * @param {Position} position
 * @param {number[]} [heads] The patches to look at.
 * @returns {Finding[]}
 */
export function neededCell(position, heads = position.openPatches()) {
  const findings = [];
  for (const about of heads) {
    const number = position.numbers[about];
    if (stillHasLeeway(position, about)) continue;
    const room = position.room(about, number);
    const cells = room.length < number ? [] : neededIn(position, about, room);
    if (room.length < number || cells.length > 0) {
      findings.push({ rule: "needed-cell", about, number, cells });
    }
  }
  return findings;
}

/**
 * @param {Position} position
 * @param {number} head
 */
function stillHasLeeway(position, head) {
  const number = position.numbers[head];
  return position.leeway[head]?.every((cell) => position.allows(cell, number));
}

/**
 * A needed cell lies in every room that is big enough, so each one found clears some suspects.
 * @param {Position} position
 * @param {number} head
 * @param {number[]} room
 */
function neededIn(position, head, room) {
  const number = position.numbers[head];
  const needed = [];
  const cells = room.slice();
  let suspects = room.filter((cell) => position.numbers[cell] === 0);
  while (suspects.length > 0) {
    const suspect = /** @type {number} */ (suspects.shift());
    const otherRoom = position.room(head, number, suspect);
    if (otherRoom.length < number) {
      needed.push(suspect);
    } else {
      suspects = suspects.filter((cell) => otherRoom.includes(cell));
      for (const cell of otherRoom) if (!cells.includes(cell)) cells.push(cell);
    }
  }
  if (needed.length === 0)
    position.leeway[head] = cells.filter((cell) => position.numbers[cell] === 0);
  return needed;
}

/**
 * A cell where only one number both fits and has room takes that number.
 * @param {Position} position
 * @param {number[]} [cells] The empty cells to look at.
 */
export function lastNumber(position, cells = position.emptyCells()) {
  const findings = [];
  for (const cell of cells) {
    const left = position.candidates(cell, 2);
    if (left.length < 2) findings.push(lastOf("last-number", cell, left));
  }
  return findings;
}

/**
 * A patch takes an exit when each of its other exits leads to a dead end.
 * @param {Position} position
 * @param {Foresight} foresight
 * @returns {Finding[]}
 */
export function whatIfExit(position, foresight) {
  const findings = [];
  for (const about of position.openPatches()) {
    const number = position.numbers[about];
    const cells = [];
    for (const exit of position.exits(about)) {
      if (cells.length < 2 && survives(position, exit, number, foresight)) cells.push(exit);
    }
    if (cells.length < 2) findings.push({ rule: "what-if-exit", about, number, cells });
  }
  return findings;
}

/**
 * A cell takes a number when each of its other numbers leads to a dead end. Only cells beside a
 * number are tried: out in the open it is slow, and seldom finds anything.
 * @param {Position} position
 * @param {Foresight} foresight
 */
export function whatIfNumber(position, foresight) {
  const findings = [];
  for (const cell of position.emptyCells()) {
    if (position.grid.neighbours[cell].every((next) => position.numbers[next] === 0)) continue;
    const left = [];
    for (const number of position.candidates(cell)) {
      if (left.length < 2 && survives(position, cell, number, foresight)) left.push(number);
    }
    if (left.length < 2) findings.push(lastOf("what-if-number", cell, left));
  }
  return findings;
}

/**
 * @param {string} rule
 * @param {number} cell
 * @param {number[]} left The one number left for the cell, or none.
 * @returns {Finding}
 */
function lastOf(rule, cell, left) {
  return { rule, about: cell, number: left[0] ?? 0, cells: left.length > 0 ? [cell] : [] };
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} number
 * @param {Foresight} foresight
 */
function survives(position, cell, number, { deduce, rounds }) {
  const supposed = position.copy();
  supposed.place(cell, number);
  return !failsWithin(supposed, applying(deduce), rounds);
}

/**
 * @param {Deduction} deduce
 * @returns {Rule<Position>}
 */
export function applying(deduce) {
  return (position) => position.apply(deduce(position));
}

/** @type {Deduction} */
const direct = (position) => onlyExit(position).concat(enclosedCell(position));
/** @type {Deduction} */
const counting = (position) => neededCell(position).concat(lastNumber(position));

/** @type {Deduction} */
function fitting(position) {
  for (const deduce of [counting, mustJoin]) {
    const findings = deduce(position);
    if (findings.length > 0) return findings;
  }
  return everyShape(position);
}

/** @type {Foresight} */
export const GLANCE = { deduce: neededCell, rounds: 2 };
/** @type {Foresight} */
export const LONG_LOOK = { deduce: counting, rounds: 8 };
/** @type {Foresight} */
export const CLOSE_LOOK = { deduce: fitting, rounds: 16 };

const MOST_EMPTY_FOR_CLOSE_LOOK = 200;

/**
 * A close look costs the square of the empty cells, and a board with many answers keeps many.
 * @param {Position} position
 * @param {Foresight} foresight
 */
export function isTooDear(position, foresight) {
  return foresight === CLOSE_LOOK && position.emptyCells().length > MOST_EMPTY_FOR_CLOSE_LOOK;
}

/** The rules that each tier adds, for the puzzles that we make. */
export const TIERS = {
  easy: [applying(direct)],
  medium: [applying(neededCell), applying(lastNumber)],
  hard: [applying((position) => whatIfExit(position, GLANCE))],
};

const UP_TO_MEDIUM = rulesUpTo(TIERS, "medium");

/**
 * Go over the board once, with the medium tier's rules after each finding.
 * @param {Split} split
 * @param {Foresight} foresight
 * @returns {Rule<Position>}
 */
function splitting(split, foresight) {
  const { deduce, rounds } = foresight;
  return (position) => {
    if (isTooDear(position, foresight)) return STALLED;
    let step = STALLED;
    for (let cell = 0; cell < position.grid.size; cell++) {
      const findings = agreedBy(position, split(position, cell), applying(deduce), rounds);
      if (findings.length === 0) continue;
      if (position.apply(findings) === BROKEN || !settle(position, UP_TO_MEDIUM)) return BROKEN;
      step = PROGRESS;
    }
    return step;
  };
}

export const SPLITS = [byExit, byNumber, byShape];

// Other people's puzzles often ask for more than a glance.
const BEYOND_A_GLANCE = [
  applying(everyShape),
  applying(mustJoin),
  applying((position) => whatIfExit(position, LONG_LOOK)),
  applying((position) => whatIfNumber(position, LONG_LOOK)),
  ...[LONG_LOOK, CLOSE_LOOK].flatMap((look) => SPLITS.map((split) => splitting(split, look))),
];

/**
 * @param {Puzzle} puzzle
 * @returns {{tier: string | null, answer: number[] | null}}
 */
export function solve({ w, h, givens }) {
  const position = new Position(gridOf(w, h));
  const tiers = { ...TIERS, hard: [...TIERS.hard, ...BEYOND_A_GLANCE] };
  const tier = position.fill(givens) ? grade(position, tiers) : null;
  return { tier, answer: tier ? position.numbers : null };
}
