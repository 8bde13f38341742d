/** A replay's page: make the puzzle, and play its log. */

import { find, pageData, update } from "../kit/lib/dom.js";
import { openPuzzle } from "../kit/play/puzzles.js";
import { Viewer } from "../kit/replay/viewer.js";

// A sealed puzzle has no name to make it from, so it comes whole.
const { slug, name, made: given, log } = pageData("recording");

const loading = import(`../games/${slug}/game.js`).then((module) => module.default);
const [game, made] = await Promise.all([
  loading,
  given ??
    openPuzzle(slug, loading, name).catch((error) => {
      update(find("#replay-problem"), { text: error.message, hidden: false });
    }),
]);

if (made) new Viewer(game, made, log).start();
