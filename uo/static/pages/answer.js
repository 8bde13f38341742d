/** A sealed puzzle that is over: its clues, and its answer beside them. */

import { stillBoard } from "../kit/board/still.js";
import { find, pageData } from "../kit/lib/dom.js";

const { slug, puzzle, solved } = pageData("shown");
const { default: game } = await import(`../games/${slug}/game.js`);

find("#puzzle").append(stillBoard(game, puzzle).svg);
if (solved) {
  const { svg, show } = stillBoard(game, puzzle);
  show(solved, true);
  find("#answer").append(svg);
}
