/** Hints, from the solver's own deductions, simplest first. */

import { cellPart } from "../../kit/board/parts.js";
import { placeOf } from "../../kit/lib/words.js";
import { COLOURS, EMPTY, layoutOf, opposite } from "./layout.js";
import { borderPair, borderParity, twoByThree } from "./patterns.js";
import { Position } from "./position.js";
import { EASY_DEDUCTIONS, MEDIUM_DEDUCTIONS, WITH_PATTERNS } from "./solver.js";
import { MARK_NAMES } from "./state.js";
import { parityStory, whatIfHint } from "./what-if.js";

/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Deduction, Finding } from "./deductions.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @typedef {object} Case A finding, with the words that its sentence needs.
 * @property {Position} position
 * @property {Finding} finding
 * @property {string} own The colour that goes in.
 * @property {string} other
 * @property {string} place Of the first cell that it goes in.
 */

/** @type {Record<string, (told: Case) => {text: string, lit?: number[]}>} */
const EXPLANATIONS = {
  "two-by-two": ({ finding: { cells }, own, other, place }) => ({
    text:
      cells.length === 1
        ? `A ${other} stone at ${place} would complete a 2×2 block of ${other}, so it is ${own}.`
        : `A ${other} stone in ${cells.length === 2 ? "either" : "any"} of these ${cells.length} cells would complete a 2×2 block of ${other}, so they are ${own}.`,
  }),

  checkerboard: ({ own, other, place }) => ({
    text: `A ${other} stone at ${place} would make a checkerboard, where joining the two black stones walls the two white ones apart. So it is ${own}.`,
  }),

  "enclosed-cell": ({ own, other, place }) => ({
    text: `Every neighbour of ${place} is ${own}. A ${other} stone there would be cut off, so it is ${own} too.`,
  }),

  "only-exit": ({ position, finding, own, place }) => {
    const group = finding.reasons.filter((cell) => position.stones[cell] === finding.colour);
    const subject = group.length === 1 ? `This ${own} stone` : `This ${own} group`;
    const { length } = finding.cells;
    const way = length === 1 ? `is ${place}` : `runs through these ${length} cells, from ${place}`;
    return {
      text: `${subject} has to join the other ${own} stones, and its only way out ${way}.`,
      lit: group,
    };
  },

  "border-arc": ({ finding: { cells }, own, other, place }) => {
    const gap = cells.length === 1 ? `${place} is` : `these ${cells.length} cells are`;
    return {
      text: `Each colour gets one stretch of the border. The lit ${own} stones cannot join past the ${other} one, so ${gap} ${own}.`,
    };
  },

  "out-of-reach": ({ finding: { cells }, own, other }) => ({
    text: `No ${other} stone can get past the lit ${own} stones to these ${cells.length} cells, so they are ${own}.`,
  }),

  "cut-cell": ({ position, finding: { cells, colour }, own, place }) => {
    const blocked = position.copy();
    blocked.place(opposite(colour), cells);
    const beyond = blocked.pockets(colour).flat();
    const lit = beyond.filter((cell) => position.stones[cell] === colour);
    const subject =
      lit.length === 1 ? `the lit ${own} stone` : `the ${lit.length} lit ${own} stones`;
    return {
      text: `Every path from ${subject} to the rest of ${own} passes through ${place}, so it is ${own}.`,
      lit,
    };
  },

  "two-by-three": ({ own, other, place }) => ({
    text: `With ${place} ${other}, the last cell between the lit corners would make a 2×2 block or a checkerboard. So it is ${own}.`,
  }),

  "border-pair": ({ finding: { cells }, own, place }) => ({
    text: `A lit pair needs the other colour beside it on the border, or it makes a 2×2 block. So ${own}’s one stretch takes in ${cells.length === 1 ? place : `these ${cells.length} cells`}.`,
  }),

  "border-parity": ({ own, place }) => ({
    text: `By a chessboard count, the colour cannot change between ${place} and the lit stone beside it. So it is ${own}.`,
  }),
};

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const cell = state.findIndex((stone, at) => stone !== EMPTY && stone !== answer[at]);
  if (cell < 0) return null;
  return {
    rule: "mistake",
    text: `The ${MARK_NAMES[state[cell]]} stone at ${placeOf(cell, puzzle.w)} is wrong.`,
    reasons: [],
    targets: [cellPart(cell)],
    changes: [[cell, EMPTY]],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const position = new Position(layoutOf(puzzle.w, puzzle.h), state);
  return (
    firstHint(position, [...EASY_DEDUCTIONS, ...MEDIUM_DEDUCTIONS, twoByThree, borderPair]) ??
    whatIfHint(position) ??
    firstHint(position, [borderParity]) ??
    whatIfHint(position, WITH_PATTERNS)
  );
}

/**
 * @param {Position} position
 * @param {Deduction[]} deductions
 */
function firstHint(position, deductions) {
  for (const deduce of deductions) {
    const findings = COLOURS.flatMap((colour) => deduce(position, colour));
    if (findings.length > 0) return explain(position, plainest(position, findings));
  }
  return null;
}

/**
 * Choose the finding with the least to look at. Routine steps that belong with it come along: all
 * of a colour's 2×2 blocks, or the whole length of a corridor.
 * @param {Position} position
 * @param {Finding[]} findings All by one deduction.
 * @returns {Finding}
 */
function plainest(position, findings) {
  const [first] = findings.sort((one, another) => one.reasons.length - another.reasons.length);
  if (first.rule === "only-exit") return { ...first, cells: corridor(position, first) };
  if (first.rule !== "two-by-two") return first;
  const alike = findings.filter(({ colour }) => colour === first.colour);
  const cells = [...new Set(alike.flatMap((finding) => finding.cells))];
  return { ...first, cells, reasons: alike.flatMap((finding) => finding.reasons) };
}

/**
 * Follow a group's only exit for as long as it leads to just one more, and meets no other group.
 * @param {Position} position
 * @param {Finding} finding
 */
function corridor({ layout, stones }, { colour, cells: [exit], reasons }) {
  const cells = [exit];
  for (const cell of cells) {
    const onward = layout.grid.neighbours[cell].filter(
      (near) =>
        stones[near] !== opposite(colour) && !reasons.includes(near) && !cells.includes(near),
    );
    if (onward.length === 1 && stones[onward[0]] === EMPTY) cells.push(onward[0]);
  }
  return cells;
}

/**
 * @param {Position} position
 * @param {Finding} finding
 * @returns {Hint}
 */
function explain(position, finding) {
  const { rule, colour, cells, reasons } = finding;
  const { text, lit = reasons } = EXPLANATIONS[rule]({
    position,
    finding,
    own: MARK_NAMES[colour],
    other: MARK_NAMES[opposite(colour)],
    place: placeOf(cells[0], position.layout.grid.width),
  });
  return {
    rule,
    text,
    reasons: lit.map(cellPart),
    targets: cells.map(cellPart),
    changes: cells.map((cell) => [cell, colour]),
    ...(rule === "border-parity" && { whatIf: parityStory(position, finding) }),
  };
}
