/** Making a Sudoku: type its givens. */

import { numberPen } from "../../kit/editor/numbers.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 9,
  sides: [4, 6, 9],
  isSquare: true,
  layers: (size) => [{ ...size, most: size.w }],
  puzzleOf: (size, givens) => ({ game: "sudoku", ...size, givens }),
  cluesOf: ({ givens }) => givens,
  lacks: ({ givens }) => (givens.some(Boolean) ? null : "Select a cell, and give it a digit."),
  pen: (board, host) => numberPen(board, host, board.grid.width),
};
