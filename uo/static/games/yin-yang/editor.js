/** Making a Yin-Yang: stones are placed just as in play, and each is a given. */

import { narrateMarks } from "../../kit/board/marks.js";
import { capitalised, placeOf } from "../../kit/lib/words.js";
import { keyChanges, strokeChanges } from "./gestures.js";
import { EMPTY, WHITE } from "./layout.js";
import { MARK_NAMES } from "./state.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 6,
  alternate: "White",
  layers: (size) => [{ ...size, most: WHITE }],
  puzzleOf: (size, givens) => ({ game: "yin-yang", ...size, givens }),
  cluesOf: ({ givens }) => givens,
  marks: (_size, givens) => givens,
  lacks: ({ givens }) =>
    givens.some(Boolean) ? null : "Tap a cell for black, and again for white.",
  pen(board) {
    const { width: w, height: h } = board.grid;
    const bare = { game: "yin-yang", w, h, givens: board.cells.map(() => EMPTY) };
    return {
      spots: board.spots,
      gesture: (stroke, stones) =>
        strokeChanges(bare, stones, board.cellsAlong(stroke.path), stroke),
      key: ({ key }, cell) => keyChanges(bare, cell, key),
      describe: (cell, stones) => `${capitalised(placeOf(cell, w))}: ${MARK_NAMES[stones[cell]]}.`,
      narrate: (changes) => narrateMarks(changes, MARK_NAMES, w),
    };
  },
};
