/** Trial and error, which tells much sooner than the techniques whether givens have one answer. */

import { markFor } from "../../kit/digits/marks.js";
import { BROKEN, PROGRESS, STALLED } from "../../kit/engines/deduction.js";
import { fitting } from "./position.js";

/** @import { Layout } from "./layout.js" */

/** Joins a cell's one mark once that has been taken from its peers. */
const PLACED = 1 << 9;

/** @param {number} marks */
const lowest = (marks) => marks & -marks;
/** @param {number} marks */
const withoutLowest = (marks) => marks & (marks - 1);

/**
 * Tell whether the givens have an answer that differs from this one at any of `cells`.
 * @param {Layout} layout
 * @param {number[]} givens
 * @param {number[]} answer
 * @param {number[]} cells
 */
export function hasOtherAnswer(layout, givens, answer, cells) {
  const left = fitting(layout, givens);
  for (const cell of layout.cells) if (givens[cell]) left[cell] = markFor(givens[cell]) | PLACED;
  for (const cell of cells) {
    const mark = markFor(answer[cell]);
    const others = left[cell] & ~mark;
    if (others && canFinish(layout, left.with(cell, others))) return true;
    left[cell] = mark;
  }
  return false;
}

/**
 * Place singles. Where there is none, try a candidate and then do without it.
 * @param {Layout} layout
 * @param {number[]} left Each cell's candidates, as marks. It is used up.
 * @returns {boolean}
 */
function canFinish(layout, left) {
  while (true) {
    const step = placeNakedSingles(layout, left) || narrowHiddenSingles(layout, left);
    if (step === BROKEN) return false;
    if (step === PROGRESS) continue;
    const cell = cellToGuess(left);
    if (cell < 0) return true;
    if (canFinish(layout, left.with(cell, lowest(left[cell])))) return true;
    left[cell] = withoutLowest(left[cell]);
  }
}

/**
 * @param {Layout} layout
 * @param {number[]} left
 */
function placeNakedSingles({ peers }, left) {
  let step = STALLED;
  for (let cell = 0; cell < left.length; cell++) {
    const marks = left[cell];
    if (withoutLowest(marks)) continue;
    if (marks === 0) return BROKEN;
    left[cell] |= PLACED;
    const seen = peers[cell];
    for (let at = 0; at < seen.length; at++) left[seen[at]] &= ~marks;
    step = PROGRESS;
  }
  return step;
}

/**
 * Make each hidden single a naked one.
 * @param {Layout} layout
 * @param {number[]} left
 */
function narrowHiddenSingles({ houses, everyMark }, left) {
  let step = STALLED;
  for (const house of houses) {
    let once = 0;
    let twice = 0;
    for (let at = 0; at < house.length; at++) {
      const marks = left[house[at]];
      twice |= marks & PLACED ? marks : once & marks;
      once |= marks;
    }
    if ((once & everyMark) !== everyMark) return BROKEN;
    const singles = once & ~twice;
    if (singles === 0) continue;
    for (const cell of house) if (left[cell] & singles) left[cell] = lowest(left[cell] & singles);
    step = PROGRESS;
  }
  return step;
}

/**
 * A cell of two candidates if there is one, or else any empty cell, or else -1.
 * @param {number[]} left
 */
function cellToGuess(left) {
  const twoWay = left.findIndex((marks) => marks < PLACED && !withoutLowest(withoutLowest(marks)));
  return twoWay >= 0 ? twoWay : left.findIndex((marks) => marks < PLACED);
}
