/** Making a Griddle: draw the picture, and its numbers follow. */

import { narrateMarks, painting } from "../../kit/board/marks.js";
import { gridOf } from "../../kit/engines/grid.js";
import { runsOf } from "./rules.js";
import { describe } from "./speech.js";
import { FILLED, MARK_NAMES } from "./state.js";

/** @import { Editor, Size } from "../../kit/editor/editor.js" */
/** @import { Puzzle } from "./rules.js" */

/** In cells. A longer clue is shrunk to fit. */
const MOST_ROOM = 4.5;

/** The numbers get this much room whatever is drawn, so that the grid never moves under a finger. */
const roomFor = (/** @type {number} */ side) => Math.min(1 + side / 5, MOST_ROOM);

/**
 * @param {Size} size
 * @param {number[]} picture
 */
function puzzleOf({ w, h }, picture) {
  const { rows, columns } = gridOf(w, h);
  const runs = (/** @type {number[]} */ cells) => runsOf(cells.map((cell) => picture[cell]));
  return { game: "griddles", w, h, rows: rows.map(runs), cols: columns.map(runs) };
}

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 10,
  isPicture: true,
  layers: (size) => [{ ...size, most: FILLED }],
  room: ({ w, h }) => ({ left: roomFor(w), top: roomFor(h) }),
  puzzleOf,
  cluesOf: (_puzzle, answer) => answer,
  marks: (_size, picture) => picture,
  lacks: ({ rows }) => (rows.flat().length > 0 ? null : "Draw a picture, or upload one."),
  pen(board) {
    const { width: w, height: h } = board.grid;
    return {
      spots: board.spots,
      gesture: ({ path }, picture) => painting(picture, board.cellsAlong(path), FILLED),
      describe: (cell, picture) => describe(puzzleOf({ w, h }, picture), cell, picture),
      narrate: (changes) => narrateMarks(changes, MARK_NAMES, w),
    };
  },
};
