/** Making a Galaxies puzzle: a centre goes on any cell, inner edge or inner corner. */

import { nearestSpot } from "../../kit/board/path.js";
import { range } from "../../kit/engines/grid.js";
import { capitalised, listed } from "../../kit/lib/words.js";
import { coreOf } from "./sky.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { Change } from "../../kit/game.js" */
/** @import { Centre, Puzzle } from "./sky.js" */

/** @param {number} side How many places for a centre lie along it. */
const placesAlong = (side) => 2 * side - 1;

/**
 * @param {number} place
 * @param {number} width
 * @returns {Centre}
 */
function centreAt(place, width) {
  return [(place % placesAlong(width)) + 1, Math.floor(place / placesAlong(width)) + 1];
}

/**
 * `row 2, between columns 3 and 4`.
 * @param {Centre} centre
 */
function placeName([x, y]) {
  /** @type {(noun: string, halves: number) => string} */
  const along = (noun, halves) =>
    halves % 2
      ? `${noun} ${(halves + 1) / 2}`
      : `between ${noun}s ${listed([halves / 2, halves / 2 + 1])}`;
  return capitalised(`${along("row", y)}, ${along("column", x)}`);
}

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 7,
  layers: ({ w, h }) => [{ w: placesAlong(w), h: placesAlong(h), most: 1 }],
  puzzleOf({ w, h }, clues) {
    const centers = clues.flatMap((isThere, place) => (isThere ? [centreAt(place, w)] : []));
    return { game: "galaxies", w, h, centers };
  },
  cluesOf({ w, h, centers }) {
    const clues = Array(placesAlong(w) * placesAlong(h)).fill(0);
    for (const [x, y] of centers) clues[(y - 1) * placesAlong(w) + x - 1] = 1;
    return clues;
  },
  lacks: ({ centers }) =>
    centers.length > 0 ? null : "Tap a cell, an edge or a corner for a centre.",
  pen({ grid }) {
    const places = range(placesAlong(grid.width) * placesAlong(grid.height));
    const centres = places.map((place) => centreAt(place, grid.width));
    const spots = centres.map(([x, y]) => ({ x: x / 2, y: y / 2 }));
    return {
      spots,
      cursorSize: 0.5,
      // No two centres can share a cell, so a new one replaces any that it would touch.
      gesture({ path, done }, clues) {
        const point = path[path.length - 1];
        if (!done || grid.cellAt(point) === null) return [];
        const place = nearestSpot(spots, point);
        const core = coreOf(grid, centres[place]);
        const touched = places.filter(
          (other) =>
            clues[other] && coreOf(grid, centres[other]).some((cell) => core.includes(cell)),
        );
        /** @type {Change[]} */
        const removals = touched.map((other) => [other, 0]);
        return clues[place] ? removals : [...removals, [place, 1]];
      },
      describe: (place, clues) =>
        `${placeName(centres[place])}: ${clues[place] ? "a centre" : "empty"}.`,
      narrate: (changes) =>
        changes
          .map(
            ([place, isThere]) =>
              `${placeName(centres[place])}: centre ${isThere ? "added" : "removed"}.`,
          )
          .join(" "),
    };
  },
};
