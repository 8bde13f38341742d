/** Making a Hashi: type a number for an island, or draw the bridges and let the numbers follow. */

import { numberPen } from "../../kit/editor/numbers.js";
import { svg, update } from "../../kit/lib/dom.js";
import { bridgeLayer, bridgesIn, building, puzzleOf, spanOf } from "./editor-bridges.js";
import { DOUBLE } from "./network.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { Puzzle } from "./network.js" */

const LARGEST_NUMBER = 4 * DOUBLE;

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 7,
  layers: (size) => [{ ...size, most: LARGEST_NUMBER }, bridgeLayer(size), bridgeLayer(size)],
  puzzleOf,
  cluesOf({ w, h, islands }) {
    const numbers = Array(w * h).fill(0);
    for (const [x, y, number] of islands) numbers[y * w + x] = number;
    return numbers;
  },
  marks: bridgesIn,
  lacks({ islands }) {
    if (islands.length > 1) return null;
    return islands.length > 0 ? "Add another island." : "Drag a bridge, or number a spot.";
  },
  pen(board, host) {
    const { grid } = board;
    const numbers = numberPen(board, host, LARGEST_NUMBER);
    const plank = svg("path", { class: "wet-ink" });
    return {
      ...numbers,
      overlay: svg("g", {}, numbers.overlay, plank),
      draw(scene) {
        const span = scene.stroke && spanOf(grid, scene.stroke.path);
        const ends = span?.map((cell) => board.middle(cell)).map(({ x, y }) => `${x} ${y}`);
        update(plank, { d: ends ? `M${ends.join("L")}` : null });
        numbers.draw(span ? { ...scene, stroke: null } : scene);
      },
      gesture(stroke, clues) {
        const span = spanOf(grid, stroke.path);
        numbers.gesture({ ...stroke, path: span ? [] : stroke.path.slice(0, 1) }, clues);
        if (!span || !stroke.done) return [];
        const changes = building({ w: grid.width, h: grid.height }, clues, span, LARGEST_NUMBER);
        if (typeof changes !== "string") return changes;
        host.say(changes);
        return [];
      },
      narrate(changes, clues) {
        const islands = changes.filter(([index]) => index < grid.size);
        if (islands.length === changes.length) return numbers.narrate(changes, clues);
        const ends = islands.map((change) => numbers.narrate([change], clues));
        return ["Bridges changed.", ...ends].join(" ");
      },
    };
  },
};
