/** Making an Aquarium: paint its tanks, then pour the water or type the numbers. */

import { labelsOf, regionLayer, regionsOf } from "../../kit/editor/regions.js";
import { partsOf, pen } from "./editor-pen.js";
import { cluesOf } from "./rules.js";
import { BLANK, WATER } from "./state.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 6,
  alternate: "Water",
  layers: ({ w, h }) => [
    regionLayer({ w, h }),
    { w, h, most: WATER },
    { w: 1, h, most: w + 1 },
    { w, h: 1, most: h + 1 },
  ],
  puzzleOf(size, clues) {
    const { totals } = partsOf(size, clues);
    const [rows, cols] = [totals.slice(0, size.h), totals.slice(size.h)];
    return { game: "aquarium", ...size, regions: regionsOf(size, clues), rows, cols };
  },
  cluesOf: (puzzle) => [
    ...labelsOf(puzzle.regions),
    ...puzzle.regions.map(() => BLANK),
    ...cluesOf(puzzle).map((total) => (total === null ? 0 : total + 1)),
  ],
  marks: (size, clues) => partsOf(size, clues).water,
  lacks(puzzle) {
    if (cluesOf(puzzle).some((total) => total !== null)) return null;
    return puzzle.regions.some(Boolean)
      ? "When the tanks are ready, choose Water and tap to fill them. The numbers follow."
      : "Drag across cells to paint a tank.";
  },
  pen,
};
