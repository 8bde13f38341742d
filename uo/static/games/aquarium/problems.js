/** Broken rules, shown as the player plays. */

import { cellPart } from "../../kit/board/parts.js";
import { capitalised, counted } from "../../kit/lib/words.js";
import { cluedLines, marked } from "./lines.js";
import { cluePart } from "./parts.js";
import { AIR, WATER } from "./state.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * No gesture can leave water hanging, so only a count can be wrong.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  return cluedLines(puzzle).flatMap((line) => {
    const water = marked(line, state, WATER);
    const air = marked(line, state, AIR);
    const room = line.cells.length - air.length;
    if (water.length <= line.clue && room >= line.clue) return [];
    const isOver = water.length > line.clue;
    const fault = isOver ? `has ${water.length}` : `air leaves room for only ${room}`;
    const text = `${capitalised(line.name)} needs ${counted(line.clue, "cell")} of water, but ${fault}.`;
    return [{ text, parts: [cluePart(line.line), ...(isOver ? water : air).map(cellPart)] }];
  });
}
