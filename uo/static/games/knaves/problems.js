/**
 * Marks that disagree with each other. Whether they suit the statements is not shown: with so few
 * islanders, tapping until nothing was red would solve any puzzle.
 */

import { cellPart } from "../../kit/board/parts.js";
import { allows, marksOf } from "./state.js";
import { SPY } from "./statements.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  const marks = marksOf(state);
  const spies = [...marks.keys()].filter((islander) => marks[islander] === SPY);
  if (spies.length > 1) return [{ text: "There is only one spy.", parts: spies.map(cellPart) }];
  const lacksSpy = puzzle.spy && !marks.some((mark) => allows(mark, SPY));
  return lacksSpy ? [{ text: "One of them must be the spy.", parts: [] }] : [];
}
