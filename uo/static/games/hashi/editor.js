/** Making a Hashi: a number in a cell is an island. */

import { numberPen } from "../../kit/editor/numbers.js";
import { DOUBLE } from "./network.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { Puzzle } from "./network.js" */

const LARGEST_NUMBER = 4 * DOUBLE;

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 7,
  layers: (size) => [{ ...size, most: LARGEST_NUMBER }],
  puzzleOf({ w, h }, numbers) {
    const islands = numbers.flatMap((number, cell) =>
      number ? [[cell % w, Math.floor(cell / w), number]] : [],
    );
    return { game: "hashi", w, h, islands };
  },
  cluesOf({ w, h, islands }) {
    const numbers = Array(w * h).fill(0);
    for (const [x, y, number] of islands) numbers[y * w + x] = number;
    return numbers;
  },
  lacks({ islands }) {
    if (islands.length > 1) return null;
    return islands.length > 0 ? "Add another island." : "Select a spot, and give it a number.";
  },
  pen: (board, host) => numberPen(board, host, LARGEST_NUMBER),
};
