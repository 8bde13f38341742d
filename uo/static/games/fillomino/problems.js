/** Broken rules, as a player sees them: a patch that is too big, or that can never be finished. */

import { cellPart } from "../../kit/board/parts.js";
import { gridOf } from "../../kit/engines/grid.js";
import { capitalised, counted } from "../../kit/lib/words.js";
import { answerOf, patchesIn } from "./state.js";
import { patchName } from "./wording.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  const grid = gridOf(puzzle.w, puzzle.h);
  const numbers = answerOf(puzzle, state);

  /** @param {number[]} patch */
  function faultOf(patch) {
    const number = numbers[patch[0]];
    if (patch.length > number)
      return `has ${patch.length} cells: ${patch.length - number} too many`;
    const room = new Set(patch);
    for (const cell of room) {
      if (room.size >= number) return null;
      for (const next of grid.neighbours[cell]) {
        if (numbers[next] === 0 || numbers[next] === number) room.add(next);
      }
    }
    return `is shut in, with room for only ${counted(room.size, "cell")}`;
  }

  return patchesIn(puzzle, state).flatMap((patch) => {
    const fault = faultOf(patch);
    if (!fault) return [];
    const name = capitalised(patchName({ grid, numbers }, patch[0]));
    return [{ text: `${name} ${fault}.`, parts: patch.map(cellPart) }];
  });
}
