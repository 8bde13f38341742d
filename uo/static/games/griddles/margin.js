/** The numbers beside the grid. */

import { numeral } from "../../kit/board/grid-board.js";
import { svg, update } from "../../kit/lib/dom.js";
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
/** Zoomed far in, the numbers shrink to leave room for the cells. */
const LARGEST_SHARE_OF_SIGHT = 0.4;
/** With fewer cells than this in sight, the longest clues stop growing: they are legible already. */
const LEGIBLE_SIGHT = 18;

/** One side's numbers: those of the rows, or those of the columns. */
export class Margin {
  /** @type {string[]} Each line's marks, as they were when its numbers were last greyed. */
  #judged = [];

  /** @param {Line[]} lines */
  constructor(lines) {
    /** How far it reaches out from the grid, in cells. */
    this.depth = Math.max(...lines.map(lengthOf));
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
    const share = Math.min(this.depth / LEGIBLE_SIGHT, LARGEST_SHARE_OF_SIGHT);
    return Math.max(0, from + Math.min(this.depth, share * length));
  }

  /**
   * Shrink any clue that would be cut off, since part of a clue reads as another clue.
   * @param {number} room How much of the margin's depth is in sight.
   */
  fitInto(room) {
    const depth = Math.min(room, this.depth);
    for (const [position, { line, light, clue }] of this.strips.entries()) {
      const scale = Math.min(1, depth / lengthOf(line));
      const shift = (position + 0.5) * (1 - scale);
      const origin = line.isRow ? `0 ${shift}` : `${shift} 0`;
      update(clue, { transform: scale < 1 && `translate(${origin}) scale(${scale})` });
      update(light, line.isRow ? { x: -depth, width: depth } : { y: -depth, height: depth });
    }
  }

  /**
   * @param {State} state
   * @param {number | undefined} current The cell that the player is at.
   */
  draw(state, current) {
    for (const [position, { line, group, numerals }] of this.strips.entries()) {
      update(group, { "data-current": current !== undefined && line.cells.includes(current) });
      const marks = line.cells.map((cell) => state[cell]).join("");
      if (marks === this.#judged[position]) continue;
      this.#judged[position] = marks;
      const met = isMet(line, state);
      const done = runsDone(line, state);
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
  const lit = (/** @type {string} */ part) => ({ class: "light", "data-part": part });

  const light = svg("rect", { ...lit(linePart(line)), ...box(-depth, depth) });
  const clue = svg("g");
  const group = svg("g", {}, svg("rect", { class: "strip", ...box(-depth, depth) }), light, clue);
  const numerals = pitches(line).map((pitch, which, all) => {
    const place = box(-PADDING - sum(all.slice(which)), pitch);
    const middle = { x: place.x + place.width / 2, y: place.y + place.height / 2 };
    const run = line.runs[which] ?? 0;
    const number = numeral(middle, NUMERAL_HEIGHT, { class: "run", text: run });
    // Set narrow, so that neighbouring tens do not read as one number.
    if (run >= 10)
      update(number, { textLength: TWO_DIGIT_WIDTH, lengthAdjust: "spacingAndGlyphs" });
    clue.append(svg("rect", { ...lit(runPart(line, which)), ...place }), number);
    return number;
  });
  return { line, group, light, clue, numerals };
}

/** @param {Line} line */
function lengthOf(line) {
  return sum(pitches(line)) + 2 * PADDING;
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
