/** For boards whose state is one mark a cell, with 0 for none: making marks, and telling of them. */

import { capitalised, counted, listed, placeOf } from "../words.js";

/** @import { Change, State } from "../game.js" */

const BLANK = 0;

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
