/** Broken rules, shown as the player plays. */

import { capitalised } from "../../kit/lib/words.js";
import { clueText } from "./clues.js";
import { linePart } from "./parts.js";
import { read } from "./position.js";
import { linesOf } from "./rules.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * The lines whose numbers can no longer be met.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  return linesOf(puzzle)
    .filter((line) => !read(line, state))
    .map((line) => ({
      text: `${capitalised(line.name)} can no longer read ${clueText(line)}.`,
      parts: [linePart(line)],
    }));
}
