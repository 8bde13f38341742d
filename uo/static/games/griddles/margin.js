/** The numbers beside the grid. */

import { numeral } from "../../kit/board/grid-board.js";
import { svg, update } from "../../kit/dom.js";
import { isMet, linePart, runPart, runsDone } from "./clues.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Line } from "./rules.js" */

const NUMERAL_HEIGHT = 0.66;
const PITCH = 0.7;
const TWO_DIGIT_PITCH = 0.95;
const PADDING = 0.1;

/** One side's numbers: those of the rows, or those of the columns. */
export class Margin {
  /** @param {Line[]} lines */
  constructor(lines) {
    /** How far it reaches out from the grid, in cells. */
    this.depth = Math.max(...lines.map((line) => sum(pitches(line)))) + 2 * PADDING;
    this.strips = lines.map((line, position) => drawStrip(line, position, this.depth));
    this.element = svg("g", { class: "margin" }, ...this.strips.map(({ group }) => group));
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
    const number = numeral(middle, NUMERAL_HEIGHT, { class: "run", text: line.runs[which] ?? 0 });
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
