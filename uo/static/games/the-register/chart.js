/** The marking grid: a staircase of blocks, its headings, and the register that its ticks fill. */

import { numeral } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { cellPart, drawnWhenLit } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { svg, update } from "../../kit/lib/dom.js";
import { labelPart } from "./parts.js";
import { BLOCKS, UNKNOWN } from "./state.js";
import { GUEST, HOUR, KINDS, ROOM, THING } from "./statements.js";

/** @import { Box, Point } from "../../kit/game.js" */
/** @import { Answer } from "./rules.js" */
/** @import { Layout } from "./state.js" */
/** @import { Wording } from "./wording.js" */

const DOWN = [GUEST, THING, HOUR];
const ACROSS = [ROOM, HOUR, THING];
const EDGE = 0.1;
const HEADING_EMS = 5.2;
const TICK_PATH = "m.24.54l.19.19l.35-.44";
const CROSS_PATH = "m.31.31l.38.38m-.38 0l.38-.38";

/** Where each of the register's columns starts, as a share of its width. */
const REGISTER_COLUMNS = [0.04, 0.34, 0.46, 0.67];
const REGISTER_INSET = 0.3;

export class Chart {
  /** How far the headings have been slid along, to stay in sight of a zoomed board. */
  #slide = { x: 0, y: 0 };

  /**
   * @param {Layout} layout
   * @param {Wording} wording
   */
  constructor(layout, wording) {
    const { size } = layout;
    this.layout = layout;
    this.wording = wording;
    // A bigger grid is drawn smaller, so its type grows to stay about the same on the screen.
    this.type = 0.24 + 0.08 * size;
    this.margin = this.type * HEADING_EMS;
    const rows = DOWN.flatMap((kind) => layout.itemsOf(kind));
    const columns = ACROSS.flatMap((kind) => layout.itemsOf(kind));
    this.corners = layout.pairs.map(([row, column]) => ({
      x: columns.indexOf(column),
      y: rows.indexOf(row),
    }));
    this.spots = this.corners.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    this.marks = new Layer((box) => drawMarks(this.corners[box]));
    this.rows = rows;
    this.columns = columns;
    this.side = this.#drawHeadings(rows, false);
    this.top = this.#drawHeadings(columns, true);
    const [from, side] = [-this.margin - EDGE, this.margin + EDGE / 2];
    /** It hides the headings that slide into each other. */
    this.corner = svg("rect", { class: "corner", x: from, y: from, width: side, height: side });
    this.entries = range(size).map((guest) => this.#drawEntries(guest));

    const [start, extent] = [-this.margin, this.margin + rows.length + EDGE];
    this.svg = svg("svg", {
      class: "register-chart",
      viewBox: `${start} ${start} ${extent} ${extent}`,
    });
    this.svg.append(
      ...BLOCKS.map(([down, across]) =>
        this.#drawBlock(ACROSS.indexOf(across), DOWN.indexOf(down)),
      ),
      drawnWhenLit(this.svg, layout.boxes, cellPart, (box, part) =>
        svg("rect", {
          class: "light",
          ...this.corners[box],
          width: 1,
          height: 1,
          "data-part": part,
        }),
      ),
      this.marks.element,
      this.#drawRegister(),
      this.side,
      this.top,
      this.corner,
    );
  }

  /**
   * The boxes that a stroke has passed over, each once. Headings hide those beneath them.
   * @param {Point[]} path
   */
  boxesAlong(path) {
    const boxes = path
      .filter(({ x, y }) => x >= this.#slide.x && y >= this.#slide.y)
      .map((at) =>
        this.corners.findIndex(({ x, y }) => x === Math.floor(at.x) && y === Math.floor(at.y)),
      );
    return [...new Set(boxes)].filter((box) => box >= 0);
  }

  /**
   * The item whose heading is under a point.
   * @param {Point} point
   * @returns {number | undefined}
   */
  headingAt({ x, y }) {
    const [isBeside, isAbove] = [x < this.#slide.x, y < this.#slide.y];
    if (isBeside === isAbove) return undefined;
    return isBeside ? this.rows[Math.floor(y)] : this.columns[Math.floor(x)];
  }

  /**
   * Mark the headings of the items whose statements have been brought forward.
   * @param {number[]} items
   */
  choose(items) {
    const parts = items.map(labelPart);
    for (const heading of [...this.side.children, ...this.top.children]) {
      update(heading, { "data-chosen": parts.includes(heading.getAttribute("data-part") ?? "") });
    }
  }

  /** @param {Box} sight */
  pan(sight) {
    const [x, y] = [sight.x, sight.y].map((edge) => Math.max(0, edge + this.margin));
    this.#slide = { x, y };
    update(this.side, { transform: `translate(${x} 0)` });
    update(this.top, { transform: `translate(0 ${y})` });
    update(this.corner, { transform: `translate(${x} ${y})` });
    return this.#slide;
  }

  /**
   * Pick out the headings of the box under a finger, which is small and hidden by it.
   * @param {number | undefined} box
   */
  point(box) {
    const pair = box === undefined ? [] : this.layout.pairs[box];
    for (const [axis, headings] of [this.side, this.top].entries()) {
      for (const heading of headings.children) {
        const isPointed = heading.getAttribute("data-part") === labelPart(pair[axis]);
        update(heading, { "data-pointed": isPointed });
      }
    }
  }

  /** @param {Answer} answer As far as it is known. */
  fillRegister(answer) {
    const { size, labels, words } = this.wording;
    for (const [guest, entries] of this.entries.entries()) {
      update(entries[GUEST], { class: answer.at(-1) === guest ? "accused" : null });
      for (const kind of ACROSS) {
        const value = answer[(kind - 1) * size + guest];
        const text = (kind === HOUR ? labels : words)[kind * size + value];
        update(entries[kind], { text: value === UNKNOWN ? "" : text });
      }
    }
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #drawBlock(column, row) {
    const { size } = this.layout;
    const square = { width: size, height: size };
    const lines = range(size - 1).map((at) => `M0 ${at + 1}h${size}M${at + 1} 0v${size}`);
    return svg(
      "g",
      {
        class: row === 0 ? "guests" : null,
        transform: `translate(${column * size} ${row * size})`,
      },
      svg("rect", { class: "grid-paper", ...square }),
      svg("path", { class: "grid-lines", d: lines.join("") }),
      svg("rect", { class: "grid-border", ...square }),
    );
  }

  /**
   * @param {number[]} items
   * @param {boolean} upright Whether they read upwards, over the columns.
   */
  #drawHeadings(items, upright) {
    const width = this.margin;
    const headings = items.map((item, place) => {
      const transform = upright
        ? `translate(${place} ${-EDGE / 2}) rotate(-90)`
        : `translate(${-width - EDGE / 2} ${place})`;
      const at = { x: upright ? 2 * EDGE : width - 2 * EDGE, y: 0.5 };
      const text = this.wording.labels[item];
      return svg(
        "g",
        { class: "heading", transform, "data-part": labelPart(item) },
        svg("rect", { width, height: 1 }),
        numeral(at, this.type, { text, "text-anchor": upright ? "start" : "end" }),
      );
    });
    return svg("g", {}, ...headings);
  }

  /** The register lies in the corner that the staircase leaves empty. */
  get #page() {
    const { size } = this.layout;
    const [x, y] = [size + REGISTER_INSET, 2 * size + REGISTER_INSET];
    return { x, y, width: 2 * size - REGISTER_INSET, height: size - REGISTER_INSET };
  }

  /** @param {number} guest */
  #drawEntries(guest) {
    const { x, y, width, height } = this.#page;
    const middle = y + ((guest + 0.5) * height) / this.layout.size;
    return KINDS.map((kind) => {
      const text = kind === GUEST ? this.wording.labels[guest] : "";
      const at = { x: x + REGISTER_COLUMNS[kind] * width, y: middle };
      return numeral(at, width / 16.5, { text, "text-anchor": "start" });
    });
  }

  #drawRegister() {
    const { size } = this.layout;
    const { x, y, width, height } = this.#page;
    const rules = range(size - 1).map((at) => `M${x} ${y + ((at + 1) * height) / size}h${width}`);
    return svg(
      "g",
      { class: "register" },
      svg("rect", { ...this.#page, rx: 2 * EDGE }),
      svg("path", { class: "grid-lines", d: rules.join("") }),
      ...this.entries.flat(),
    );
  }
}

/** @param {Point} corner A box's. */
function drawMarks({ x, y }) {
  return svg(
    "g",
    {},
    svg("path", { class: "cross", d: `M${x} ${y}${CROSS_PATH}` }),
    svg("path", { class: "tick", d: `M${x} ${y}${TICK_PATH}` }),
  );
}
