/** Closed regions that cannot be galaxies, shown as the player draws them. */

import { cellPart } from "../../kit/board/parts.js";
import { capitalised, counted, placeOf } from "../../kit/lib/words.js";
import { centrePart } from "./parts.js";
import { chartOf, NO_CENTRE } from "./state.js";
import { galaxyName } from "./wording.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./sky.js" */

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  const chart = chartOf(puzzle);
  const owners = chart.read(state);
  const empty = chart.grid
    .patches(owners)
    .filter(([first]) => owners[first] === NO_CENTRE)
    .map((cells) => ({
      text: `The region closed off at ${placeOf(cells[0], puzzle.w)} has no centre.`,
      parts: cells.map(cellPart),
    }));
  const lopsided = chart
    .closedRegions(state)
    .filter(({ unmatched }) => unmatched.length > 0)
    .map(({ galaxy, unmatched }) => ({
      text: `${capitalised(galaxyName(chart.sky, galaxy))} has ${counted(unmatched.length, "cell")} with no twin.`,
      parts: [centrePart(galaxy), ...unmatched.map(cellPart)],
    }));
  return [...empty, ...lopsided];
}
