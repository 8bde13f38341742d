/** A sealed puzzle that is over: its replay, or its answer if it has none. */

import { stillBoard } from "../kit/board/still.js";
import { find, pageData } from "../kit/lib/dom.js";
import { Viewer } from "../kit/replay/viewer.js";

const { slug, made, log } = pageData("review");
const { default: game } = await import(`../games/${slug}/game.js`);

if (log) {
  new Viewer(game, made, log).playhead.stopAfter(log.length);
} else {
  const board = stillBoard(game, made.puzzle);
  board.show(game.stateOf(made.puzzle, made.answer), true);
  find("#answer").append(board.svg);
}
