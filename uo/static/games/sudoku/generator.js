/** Making a puzzle: fill a board, take givens away in opposite pairs, and see what tier is left. */

import { digitsIn, markFor } from "../../kit/digits/marks.js";
import { grade } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { slotKey } from "../../kit/engines/slots.js";
import { thin } from "../../kit/engines/thinning.js";
import { Stream } from "../../kit/stream.js";
import { layoutOf } from "./layout.js";
import { Position } from "./position.js";
import { hasOtherAnswer } from "./search.js";
import { TIERS } from "./solver.js";

/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

export const SLOTS = [
  { size: 6, difficulty: "easy" },
  ...Object.keys(TIERS).map((difficulty) => ({ size: 9, difficulty })),
];

/**
 * An easy puzzle keeps givens to spare, so that there are usually several singles to find.
 * @type {Record<string, number | undefined>}
 */
const FEWEST_GIVENS = { "6/easy": 16, "9/easy": 35 };
const MOST_ATTEMPTS = 300;
// Known to give a puzzle at every slot, for a code that runs out of attempts.
const RESERVE_SEED = "sudoku|reserve";

/**
 * @param {Slot} slot
 * @param {Stream} stream
 * @returns {Made<Puzzle, Answer>}
 */
export function generate(slot, stream, mostAttempts = MOST_ATTEMPTS) {
  const side = Number(slot.size);
  const layout = layoutOf(side);
  const last = Object.keys(TIERS).indexOf(String(slot.difficulty));
  const tiers = Object.fromEntries(Object.entries(TIERS).slice(0, last + 1));
  for (let attempt = 0; attempt < mostAttempts; attempt++) {
    const answer = fill(layout, stream);
    const givens = thinInPairs(layout, answer, FEWEST_GIVENS[slotKey(slot)] ?? 0, stream);
    if (grade(new Position(layout, givens), tiers) === slot.difficulty) {
      return { puzzle: { game: "sudoku", w: side, h: side, givens }, answer };
    }
  }
  return generate(slot, new Stream(RESERVE_SEED));
}

/**
 * Give each cell in turn a digit that fits, and go back when none does.
 * @param {Layout} layout
 * @param {Stream} stream
 */
function fill(layout, stream) {
  const answer = layout.cells.map(() => 0);
  const lacking = layout.houses.map(() => layout.everyMark);

  /** @param {number} cell */
  function fillFrom(cell) {
    if (cell === answer.length) return true;
    const houses = layout.housesOf[cell];
    const fits = lacking[houses[0]] & lacking[houses[1]] & lacking[houses[2]];
    for (const digit of stream.shuffle([...digitsIn(fits)])) {
      answer[cell] = digit;
      for (const house of houses) lacking[house] ^= markFor(digit);
      if (fillFrom(cell + 1)) return true;
      for (const house of houses) lacking[house] ^= markFor(digit);
    }
    return false;
  }

  fillFrom(0);
  return answer;
}

/**
 * Thin the first half of the board. Each cell of the second follows the one opposite.
 * @param {Layout} layout
 * @param {Answer} answer
 * @param {number} fewest
 * @param {Stream} stream
 */
function thinInPairs(layout, answer, fewest, stream) {
  const last = answer.length - 1;
  const half = answer.slice(0, Math.floor(last / 2) + 1);
  const whole = (/** @type {number[]} */ kept) =>
    answer.map((digit, cell) => (kept[Math.min(cell, last - cell)] ? digit : 0));

  /** @type {(kept: number[], dropped: number[]) => boolean} */
  const recovers = (kept, dropped) => {
    const givens = whole(kept);
    if (givens.filter(Boolean).length < fewest) return false;
    const cells = [...dropped, ...dropped.map((cell) => last - cell)];
    return !hasOtherAnswer(layout, givens, answer, cells);
  };

  return whole(thin(half, stream.shuffle(range(half.length)), recovers, 1));
}
