/** What strokes and keys do to an Aquarium that is being made. */

import { nearestSpot, spotTowards } from "../../kit/board/path.js";
import { NumberEntry } from "../../kit/editor/numbers.js";
import { regionPen, regionsOf } from "../../kit/editor/regions.js";
import { range } from "../../kit/engines/grid.js";
import { svg, update } from "../../kit/lib/dom.js";
import { capitalised } from "../../kit/lib/words.js";
import { Layout } from "./layout.js";
import { lineName } from "./lines.js";

/** @import { GridBoard } from "../../kit/board/grid-board.js" */
/** @import { Pen, Size } from "../../kit/editor/editor.js" */
/** @import { Change, Host, State } from "../../kit/game.js" */

/** Where the board draws the middle of a number, across its margin. */
const NUMBERS_AT = -0.485;
const SLOT_RADIUS = 0.36;

/**
 * The clues are each cell's tank, then its water, then each line's total plus one.
 * @param {Size} size
 * @param {State} clues
 */
export function partsOf({ w, h }, clues) {
  return {
    water: clues.slice(w * h, 2 * w * h),
    totals: clues.slice(2 * w * h).map((kept) => (kept ? kept - 1 : null)),
  };
}

/**
 * Fill a cell's tank up to it, or drain it to just below, and count the lines again. Numbers that
 * were erased stay so, unless there are none at all.
 * @param {Size} size
 * @param {State} clues
 * @param {number} cell
 * @returns {Change[]}
 */
export function pouring(size, clues, cell) {
  const { water, totals } = partsOf(size, clues);
  const layout = new Layout({ ...size, regions: regionsOf(size, clues) });
  const levels = layout.slices.map((slices) => {
    const tapped = slices.findIndex((slice) => slice.includes(cell));
    if (tapped >= 0) return water[cell] ? tapped : tapped + 1;
    return slices.findLastIndex((slice) => slice.some((each) => water[each])) + 1;
  });
  const hasNumbers = totals.some((total) => total !== null);
  const counts = layout
    .totals(levels)
    .map((total, line) => (hasNumbers && totals[line] === null ? 0 : total + 1));
  return [...layout.water(levels), ...counts].map((value, index) => [water.length + index, value]);
}

/**
 * @param {GridBoard} board
 * @param {Host} host
 * @returns {Pen}
 */
export function pen(board, host) {
  const { grid } = board;
  const size = { w: grid.width, h: grid.height };
  const tanks = regionPen(board, "tank");
  const firstTotal = 2 * grid.size;
  const entry = new NumberEntry(host, {
    least: 0,
    most: (index) => (index - firstTotal < size.h ? size.w : size.h),
    unselected: "Select a number’s place first, beside a row or above a column.",
  });

  const slots = [
    ...range(size.h).map((y) => ({ x: NUMBERS_AT, y: y + 0.5 })),
    ...range(size.w).map((x) => ({ x: x + 0.5, y: NUMBERS_AT })),
  ];
  const spots = [...board.spots, ...slots];
  const rings = slots.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: SLOT_RADIUS }));

  /** @param {number} spot */
  const selectAt = (spot) => entry.select(spot < grid.size ? [] : [grid.size + spot]);

  /** @type {(line: number, clues: State) => string} */
  const describeLine = (line, clues) =>
    `${capitalised(lineName(grid, line))}: ${partsOf(size, clues).totals[line] ?? "no number"}.`;

  return {
    spots,
    panel: entry.keypad(Math.max(size.w, size.h)),
    overlay: svg("g", {}, tanks.overlay, ...rings),
    draw(scene) {
      tanks.draw(scene);
      for (const [line, ring] of rings.entries()) {
        const isChosen = entry.selected.includes(firstTotal + line);
        update(ring, {
          class: isChosen ? "chosen" : "slot",
          "data-filled": scene.state[firstTotal + line] > 0,
        });
      }
    },
    gesture(stroke, clues) {
      const [start] = stroke.path;
      const cell = board.cellAt(start);
      if (stroke.done) selectAt(nearestSpot(spots, start));
      if (cell === null) return [];
      return stroke.alternate ? pouring(size, clues, cell) : tanks.gesture(stroke, clues);
    },
    step(spot, direction) {
      const next = spotTowards(spots, spot, direction);
      selectAt(next);
      host.redraw();
      return next;
    },
    key: (event) => (entry.selected.length > 0 ? entry.key(event) : undefined),
    describe(spot, clues) {
      if (spot >= grid.size) return describeLine(spot - grid.size, clues);
      return tanks.describe(spot, clues) + (clues[grid.size + spot] ? " Water." : "");
    },
    narrate(changes, clues) {
      if (changes[0][0] < grid.size) return tanks.narrate(changes, clues);
      const lines = changes.map(([index]) => index - firstTotal).filter((line) => line >= 0);
      const poured = changes[0][0] < firstTotal ? [changes[0][1] ? "Filled." : "Drained."] : [];
      return [...poured, ...lines.map((line) => describeLine(line, clues))].join(" ");
    },
  };
}
