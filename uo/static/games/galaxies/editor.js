/** Making a Galaxies puzzle: place its centres, and sketch their galaxies to see what is left. */

import { distance, nearestSpot } from "../../kit/board/path.js";
import { frames } from "../../kit/digits/drawing.js";
import { gridOf } from "../../kit/engines/grid.js";
import { svg, update } from "../../kit/lib/dom.js";
import { capitalised, counted } from "../../kit/lib/words.js";
import { layers, Sketch } from "./editor-sketch.js";
import { NOWHERE } from "./sky.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { Centre, Puzzle } from "./sky.js" */

/** In cells. A press that stays this near to where it began is a tap. */
const SHORTEST_DRAG = 0.4;

/**
 * `Row 2, between columns 3 and 4`.
 * @param {Centre} centre
 */
function placeName([x, y]) {
  /** @type {(noun: string, halves: number) => string} */
  const along = (noun, halves) =>
    halves % 2
      ? `${noun} ${(halves + 1) / 2}`
      : `between ${noun}s ${halves / 2} and ${halves / 2 + 1}`;
  return capitalised(`${along("row", y)}, ${along("column", x)}`);
}

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 7,
  layers,
  puzzleOf({ w, h }, clues) {
    const sketch = new Sketch(gridOf(w, h));
    const centers = sketch.placed(clues).map((place) => sketch.centres[place]);
    return { game: "galaxies", w, h, centers };
  },
  cluesOf({ w, h, centers }) {
    const wanted = new Set(centers.map(String));
    return new Sketch(gridOf(w, h)).centres.map((centre) => Number(wanted.has(String(centre))));
  },
  lacks: ({ centers }) =>
    centers.length > 0 ? null : "Tap a cell, an edge or a corner for a centre.",
  pen(board) {
    const sketch = new Sketch(board.grid);
    const spots = sketch.centres.map(([x, y]) => ({ x: x / 2, y: y / 2 }));
    const [tint, outlines] = [
      svg("path", { class: "sketched" }),
      svg("path", { class: "wet-ink fine" }),
    ];
    return {
      spots,
      cursorSize: 0.5,
      targetSize: 0.5,
      overlay: svg("g", {}, tint, outlines),
      draw({ state }) {
        const owners = sketch.owners(state);
        update(tint, {
          d: frames(
            board,
            board.cells.filter((cell) => owners[cell] !== NOWHERE),
          ),
        });
        update(outlines, { d: board.borders((cell, next) => owners[cell] !== owners[next]) });
      },
      gesture({ path, done }, clues) {
        const [start] = path;
        if (board.cellAt(start) === null) return [];
        if (path.some((point) => distance(start, point) >= SHORTEST_DRAG)) {
          return sketch.growing(clues, board.cellsAlong(path));
        }
        return done ? sketch.placing(clues, nearestSpot(spots, start)) : [];
      },
      describe(place, clues) {
        const owners = sketch.owners(clues);
        const isTaken = sketch.core(place).some((cell) => owners[cell] !== NOWHERE);
        const contents = isTaken ? "in a galaxy" : "empty";
        return `${placeName(sketch.centres[place])}: ${clues[place] ? "a centre" : contents}.`;
      },
      narrate(changes, clues) {
        const moved = changes
          .filter(([index]) => index < spots.length)
          .map(
            ([place, isThere]) =>
              `${placeName(sketch.centres[place])}: centre ${isThere ? "added" : "removed"}.`,
          );
        const left = sketch.owners(clues).filter((owner) => owner === NOWHERE).length;
        return [...moved, `${counted(left, "cell")} in no galaxy yet.`].join(" ");
      },
    };
  },
};
