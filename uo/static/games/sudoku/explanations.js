/** For each technique, the words for one finding and what the board should show of it. */

import { cellPart } from "../../kit/board/parts.js";
import { listed, placeOf } from "../../kit/lib/words.js";
import { partnersIn } from "./chains.js";
import { candidateParts, housePart, linkPart } from "./parts.js";
import { candidateAt, cellOf, digitOf } from "./position.js";
import { aDigit, houseName, kindOf, linesName } from "./wording.js";

/** @import { Part } from "../../kit/game.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Candidate, Finding, Position } from "./position.js" */

/**
 * The words follow the technique's name and a colon.
 * @typedef {(position: Position, finding: Finding) => {words: string, reasons: Part[]}} Explainer
 */

/** @type {(candidates: Candidate[]) => number[]} */
const digitsOf = (candidates) => [...new Set(candidates.map(digitOf))].sort();
/** @type {(layout: Layout, candidate: Candidate) => string} */
const where = (layout, candidate) => placeOf(cellOf(candidate), layout.side);
/** @type {(finding: Finding) => Part[]} */
const housesAndPattern = ({ houses, pattern }) => [
  ...houses.map(housePart),
  ...candidateParts("circled", pattern),
];

/** @type {Explainer} */
export function lastCell({ layout }, { found: [single], houses }) {
  const house = houseName(layout, houses[0]);
  return {
    words: `${house} lacks only ${aDigit(digitOf(single))}. It goes at ${where(layout, single)}.`,
    reasons: houses.map(housePart),
  };
}

/** @type {Explainer} */
export function hiddenSingle({ layout, digits }, { found: [single], houses: [house] }) {
  const digit = digitOf(single);
  let others = layout.houses[house].filter((cell) => !digits[cell] && cell !== cellOf(single));
  const seenFrom = (/** @type {number} */ from) => others.filter((cell) => layout.sees(from, cell));
  const placed = layout.cells.filter((cell) => digits[cell] === digit);
  const blockers = [];
  for (const cell of placed.sort((a, b) => seenFrom(b).length - seenFrom(a).length)) {
    if (seenFrom(cell).length > 0) blockers.push(cell);
    others = others.filter((other) => !layout.sees(cell, other));
  }
  const lit = blockers.length > 1 ? `The lit ${digit}s rule` : `The lit ${digit} rules`;
  const why =
    others.length > 0
      ? `Its other cells see ${aDigit(digit)}, or have had it ruled out.`
      : `${lit} out its other cells.`;
  const struck = others.map((cell) => candidateAt(cell, digit));
  return {
    words: `in ${houseName(layout, house)}, the ${digit} fits only at ${where(layout, single)}. ${why}`,
    reasons: [housePart(house), ...blockers.map(cellPart), ...candidateParts("crossed", struck)],
  };
}

/** @type {Explainer} */
export function nakedSingle({ layout, digits }, { found: [single], houses }) {
  const cell = cellOf(single);
  const seen = houses.flatMap((house) => layout.houses[house]);
  const others = layout.digits.filter((digit) => digit !== digitOf(single));
  const blockers = others.flatMap((digit) => seen.find((peer) => digits[peer] === digit) ?? []);
  const struck = others.filter((digit) => !seen.some((peer) => digits[peer] === digit));
  const orStruck = struck.length > 0 ? ", or has been ruled out" : "";
  const crossed = struck.map((digit) => candidateAt(cell, digit));
  return {
    words: `only ${aDigit(digitOf(single))} fits at ${where(layout, single)}. Every other digit is in its row, column or box${orStruck}.`,
    reasons: [...blockers.map(cellPart), ...candidateParts("crossed", crossed)],
  };
}

/** @type {Explainer} For pointing and claiming. */
export function confined({ layout }, finding) {
  const { pattern, houses, covers = [] } = finding;
  const digit = digitOf(pattern[0]);
  const [house, cover] = [houses[0], covers[0]].map((each) => houseName(layout, each));
  return {
    words: `in ${house}, the ${digit} must go in ${cover}. So the rest of that ${kindOf(layout, covers[0])} cannot have ${aDigit(digit)}.`,
    reasons: housesAndPattern(finding),
  };
}

/** @type {Explainer} */
export function nakedSet({ layout }, finding) {
  const [digits, house] = [digitsOf(finding.pattern), finding.houses[0]];
  const cells = digits.length === 2 ? "two cells" : "three cells";
  return {
    words: `${cells} of ${houseName(layout, house)} must hold the ${listed(digits)} between them. So no other cell of that ${kindOf(layout, house)} can be ${aDigit(...digits)}.`,
    reasons: housesAndPattern(finding),
  };
}

/** @type {Explainer} */
export function hiddenSet({ layout }, finding) {
  const digits = digitsOf(finding.pattern);
  const cells = digits.length === 2 ? "two cells" : "three cells";
  return {
    words: `in ${houseName(layout, finding.houses[0])}, the ${listed(digits)} have only ${cells} to go in. So those cells can hold nothing else.`,
    reasons: housesAndPattern(finding),
  };
}

/** @type {Explainer} */
export function fish({ layout }, finding) {
  const { pattern, houses, covers = [] } = finding;
  const digit = digitOf(pattern[0]);
  return {
    words: `in ${linesName(layout, houses)}, the ${digit}s must go in ${linesName(layout, covers)}. So the rest of those ${kindOf(layout, covers[0])}s cannot have ${aDigit(digit)}.`,
    reasons: housesAndPattern(finding),
  };
}

/** @type {Explainer} */
export function xyWing({ layout }, { found, pattern }) {
  const [pivot, wings] = [pattern.slice(0, 2), pattern.slice(2)];
  const digit = digitOf(found[0]);
  const tips = wings.filter((each) => digitOf(each) === digit);
  const joints = wings.filter((each) => digitOf(each) !== digit);
  const arrows = joints.map((joint) =>
    linkPart("arrow", candidateAt(cellOf(pivot[0]), digitOf(joint)), joint),
  );
  return {
    words: `${where(layout, pivot[0])} is ${aDigit(...digitsOf(pivot))}, and either way one of the circled ${digit}s is right. So a cell that sees both cannot be ${aDigit(digit)}.`,
    reasons: [
      ...candidateParts("circled", tips),
      ...candidateParts("squared", [...pivot, ...joints]),
      ...arrows,
    ],
  };
}

/** @type {Explainer} */
export function colouring(position, { found, pattern, opposite = [] }) {
  const { layout } = position;
  const digit = digitOf(found[0]);
  const partners = partnersIn(position);
  const lines = pattern.flatMap((from) =>
    opposite
      .filter((to) => partners.get(from)?.includes(to))
      .map((to) => linkPart("line", from, to)),
  );
  const isIn = (/** @type {number} */ house) => (/** @type {Candidate} */ each) =>
    layout.houses[house].includes(cellOf(each));
  const clash = layout.everyHouse.find((house) => opposite.filter(isIn(house)).length > 1);
  const isClash = found === opposite && clash !== undefined;
  const so = isClash
    ? `Two squares share ${houseName(layout, clash)}, so squares are wrong.`
    : `So a cell that sees one of each cannot be ${aDigit(digit)}.`;
  return {
    words: `each line has ${aDigit(digit)} at just one end, so the circles or the squares are right. ${so}`,
    reasons: [
      ...(isClash ? [housePart(clash)] : []),
      ...candidateParts("circled", pattern),
      ...candidateParts("squared", opposite),
      ...lines,
    ],
  };
}

/** @type {Explainer} */
export function chain({ layout }, { found, pattern }) {
  const [first, last] = [pattern[0], pattern[pattern.length - 1]];
  const [wrong, right] = [0, 1].map((turn) => pattern.filter((_, step) => step % 2 === turn));
  const crossed =
    found.length > 1 ? "the crossed marks are" : `the crossed ${digitOf(found[0])} is`;
  return {
    words: `if ${where(layout, first)} is not ${aDigit(digitOf(first))}, the arrows lead by the circles to ${aDigit(digitOf(last))} at ${where(layout, last)}. Either way, ${crossed} wrong.`,
    reasons: [
      ...candidateParts("squared", wrong),
      ...candidateParts("circled", right),
      ...pattern.slice(1).map((to, step) => linkPart("arrow", pattern[step], to)),
    ],
  };
}

/** @type {Explainer} */
export function forcingChain({ layout }, { found: [supposed], pattern, opposite = [] }) {
  const cells = opposite.map(cellOf);
  const houses = layout.housesOf[cells[0]].filter((house) =>
    cells.every((cell) => layout.houses[house].includes(cell)),
  );
  const isOneCell = new Set(cells).size === 1;
  const lack = isOneCell
    ? `no digit for ${where(layout, opposite[0])}`
    : `no place for ${aDigit(digitOf(opposite[0]))} in ${houseName(layout, houses[0])}`;
  const digit = aDigit(digitOf(supposed));
  return {
    words: `${digit} at ${where(layout, supposed)} would force the circled digits, and leave ${lack}. So it is not ${digit}.`,
    reasons: [
      ...(isOneCell ? [] : [housePart(houses[0])]),
      ...candidateParts("circled", pattern.slice(1)),
      ...candidateParts("squared", opposite),
    ],
  };
}
