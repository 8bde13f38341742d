/** Broken rules, as a player sees them: a digit that a house has more than once. */

import { cellPart } from "../../kit/board/parts.js";
import { capitalised } from "../../kit/lib/words.js";
import { layoutOf } from "./layout.js";
import { houseName } from "./wording.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  const layout = layoutOf(puzzle.w);
  return layout.houses.flatMap((house, number) =>
    layout.digits.flatMap((digit) => {
      const cells = house.filter((cell) => state[cell] === digit);
      if (cells.length < 2) return [];
      const text = `${capitalised(houseName(layout, number))} has more than one ${digit}.`;
      return [{ text, parts: cells.map(cellPart) }];
    }),
  );
}
