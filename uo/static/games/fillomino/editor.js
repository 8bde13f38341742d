/** Making a Fillomino: type its givens. */

import { numberPen } from "../../kit/editor/numbers.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 6,
  layers: (size) => [{ ...size, most: size.w * size.h }],
  puzzleOf: (size, givens) => ({ game: "fillomino", ...size, givens }),
  cluesOf: ({ givens }) => givens,
  lacks: ({ givens }) => (givens.some(Boolean) ? null : "Select a cell, and give it a number."),
  pen: (board, host) => numberPen(board, host, board.grid.size),
};
