/** For boards whose state is one mark a cell, with 0 for none: making marks, and telling of them. */

import { capitalised, counted, listed, placeOf } from "../lib/words.js";

/** @import { Change, State, Stroke } from "../game.js" */

const BLANK = 0;
const YES = 1;
const NO = 2;
const AFTER_A_TAP = [NO, BLANK, YES];

/**
 * A stroke that begins on its own mark rubs that mark out. Any other drag marks blank cells only,
 * so that the rest of a line can be swept in one go.
 * @param {State} state
 * @param {number[]} cells Those that the stroke has passed over.
 * @param {number} mark
 * @returns {Change[]}
 */
export function painting(state, cells, mark) {
  const [from, to] = state[cells[0]] === mark ? [mark, BLANK] : [BLANK, mark];
  const painted = cells.length === 1 ? cells : cells.filter((cell) => state[cell] === from);
  return painted.map((cell) => [cell, to]);
}

/**
 * For a board of a few yeses (1) among many noes (2). A tap cycles its cell, or with `alternate`
 * sets or clears a yes. A drag paints noes, and spares yeses.
 * @param {State} state
 * @param {number[]} cells Those that the stroke has passed over.
 * @param {Pick<Stroke, "alternate" | "done">} stroke
 * @returns {Change[]}
 */
export function eliminating(state, cells, { alternate, done }) {
  const [first] = cells;
  if (cells.length === 0) return [];
  // A yes stays put even if the finger slips into the next cell.
  if (alternate) return [[first, state[first] === YES ? BLANK : YES]];
  if (cells.length === 1) {
    // A press on a mark may yet become a drag, so the mark stays as it is until let go.
    return done || state[first] === BLANK ? [[first, AFTER_A_TAP[state[first]]]] : [];
  }
  return painting(state, cells, NO);
}

/**
 * `Row 2, column 5 is now black.`, or `3 cells now black and 1 cell now white.`
 * @param {Change[]} changes
 * @param {string[]} names By mark.
 * @param {number} width
 */
export function narrateMarks(changes, names, width) {
  if (changes.length === 1) {
    const [[cell, mark]] = changes;
    return `${capitalised(placeOf(cell, width))} is now ${names[mark]}.`;
  }
  const tallies = names.flatMap((name, mark) => {
    const count = changes.filter(([, value]) => value === mark).length;
    return count > 0 ? [`${counted(count, "cell")} now ${name}`] : [];
  });
  return `${listed(tallies)}.`;
}
