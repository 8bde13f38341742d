/** The numbers beside the grid. */

import { numeral } from "../../kit/board/grid-board.js";
import { svg, update } from "../../kit/dom.js";
import { isMet, runsDone } from "./clues.js";
import { linePart, runPart } from "./parts.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Line } from "./rules.js" */

const NUMERAL_HEIGHT = 0.68;
const PITCH = 0.75;
const TWO_DIGIT_PITCH = 1;
/** In the units of a numeral's font, which is 20 high. */
const TWO_DIGIT_WIDTH = 21;
const PADDING = 0.1;
/** Zoomed far in, the outer numbers give way to the cells. */
const LARGEST_SHARE_OF_SIGHT = 0.4;

/** One side's numbers: those of the rows, or those of the columns. */
export class Margin {
  /** @param {Line[]} lines */
  constructor(lines) {
    /** How far it reaches out from the grid, in cells. */
    this.depth = Math.max(...lines.map((line) => sum(pitches(line)))) + 2 * PADDING;
    this.strips = lines.map((line, position) => drawStrip(line, position, this.depth));
    const edge = svg("path", {
      class: "grid-border",
      d: `M0 0${lines[0].isRow ? "V" : "H"}${lines.length}`,
    });
    this.element = svg("g", { class: "margin" }, ...this.strips.map(({ group }) => group), edge);
  }

  /**
   * Find where the margin must end to stay in sight: 0, unless it has to slide over the grid.
   * @param {number} from Where sight begins, along the margin's lines.
   * @param {number} length How far sight reaches.
   */
  edgeWithin(from, length) {
    return Math.max(0, from + Math.min(this.depth, LARGEST_SHARE_OF_SIGHT * length));
  }

  /**
   * @param {State} state
   * @param {number | undefined} current The cell that the player is at.
   */
  draw(state, current) {
    for (const { line, group, numerals } of this.strips) {
      const met = isMet(line, state);
      const done = runsDone(line, state);
      update(group, { "data-current": current !== undefined && line.cells.includes(current) });
      for (const [which, number] of numerals.entries()) {
        update(number, { "data-done": met || Boolean(done[which]) });
      }
    }
  }
}

/**
 * @param {Line} line
 * @param {number} position
 * @param {number} depth
 */
function drawStrip(line, position, depth) {
  /** @type {(from: number, length: number) => Record<string, number>} */
  const box = (from, length) =>
    line.isRow
      ? { x: from, y: position, width: length, height: 1 }
      : { x: position, y: from, width: 1, height: length };
  const light = (/** @type {string} */ part) => ({ class: "light", "data-part": part });

  const group = svg(
    "g",
    {},
    svg("rect", { class: "strip", ...box(-depth, depth) }),
    svg("rect", { ...light(linePart(line)), ...box(-depth, depth) }),
  );
  const numerals = pitches(line).map((pitch, which, all) => {
    const place = box(-PADDING - sum(all.slice(which)), pitch);
    const middle = { x: place.x + place.width / 2, y: place.y + place.height / 2 };
    const run = line.runs[which] ?? 0;
    const number = numeral(middle, NUMERAL_HEIGHT, { class: "run", text: run });
    // Set narrow, so that neighbouring tens do not read as one number.
    if (run >= 10)
      update(number, { textLength: TWO_DIGIT_WIDTH, lengthAdjust: "spacingAndGlyphs" });
    group.append(svg("rect", { ...light(runPart(line, which)), ...place }), number);
    return number;
  });
  return { line, group, numerals };
}

/**
 * The room that each of a line's numbers takes. An empty line shows a 0.
 * @param {Line} line
 */
function pitches({ runs, isRow }) {
  if (runs.length === 0) return [PITCH];
  return runs.map((run) => (isRow && run >= 10 ? TWO_DIGIT_PITCH : PITCH));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
