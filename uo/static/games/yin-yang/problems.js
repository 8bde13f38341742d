/** Rules that the stones on the board already break. */

import { cellPart } from "../../kit/board/parts.js";
import { placeOf } from "../../kit/lib/words.js";
import { COLOURS, layoutOf } from "./layout.js";
import { Position } from "./position.js";
import { solidBlocks } from "./rules.js";
import { MARK_NAMES } from "./state.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  const layout = layoutOf(puzzle.w, puzzle.h);
  const found = solidBlocks(layout, state).map((block) => ({
    text: `The 2×2 block at ${placeOf(block[0], puzzle.w)} is all ${MARK_NAMES[state[block[0]]]}.`,
    parts: block.map(cellPart),
  }));
  const position = new Position(layout, state);
  for (const colour of COLOURS) {
    for (const pocket of position.pockets(colour)) {
      const cutOff = pocket.filter((cell) => state[cell] === colour);
      if (cutOff.length === 0) continue;
      const group = `The ${MARK_NAMES[colour]} ${cutOff.length === 1 ? "stone" : "group"}`;
      found.push({
        text: `${group} at ${placeOf(cutOff[0], puzzle.w)} is cut off from the rest.`,
        parts: cutOff.map(cellPart),
      });
    }
  }
  return found;
}
