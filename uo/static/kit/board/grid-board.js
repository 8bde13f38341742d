/** The drawing that boards of square cells share. A cell is one unit wide, from the origin. */

import { gridOf, range } from "../engines/grid.js";
import { svg } from "../lib/dom.js";
import { cellPart, drawnWhenLit, sketchPart } from "./parts.js";

/** @import { Part, Point } from "../game.js" */

const MARGIN = 0.1;
/** A numeral's font, and how far below its middle its baseline lies. */
export const FONT_SIZE = 20;
export const BASELINE = 7;

export class GridBoard {
  /**
   * @param {{w: number, h: number}} puzzle
   * @param {{left?: number, top?: number}} [room] Space for clues outside the grid, in cells.
   */
  constructor({ w, h }, { left = 0, top = 0 } = {}) {
    this.grid = gridOf(w, h);
    this.cells = range(this.grid.size);
    this.spots = this.cells.map((cell) => this.middle(cell));

    /** For fills: beneath the grid's lines and the lights of hints. */
    this.under = svg("g");
    /** For borders, clues and the player's marks. */
    this.over = svg("g");

    const across = range(h - 1).map((y) => `M0 ${y + 1}H${w}`);
    const down = range(w - 1).map((x) => `M${x + 1} 0V${h}`);
    const viewBox = [-left - MARGIN, -top - MARGIN, w + left + 2 * MARGIN, h + top + 2 * MARGIN];
    this.svg = svg("svg", { viewBox: viewBox.join(" ") });
    this.svg.append(
      svg("rect", { class: "grid-paper", width: w, height: h }),
      this.under,
      svg("path", { class: "grid-lines", d: [...across, ...down].join("") }),
      this.whenLit(cellPart, (cell, part) =>
        this.square(cell, { class: "light", "data-part": part }),
      ),
      svg("rect", { class: "grid-border", width: w, height: h }),
      this.over,
    );
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  middle(cell) {
    return { x: this.grid.x(cell) + 0.5, y: this.grid.y(cell) + 0.5 };
  }

  /**
   * A rectangle that covers a cell.
   * @param {number} cell
   * @param {import("../lib/dom.js").Attributes} [attributes]
   */
  square(cell, attributes = {}) {
    const [x, y] = [this.grid.x(cell), this.grid.y(cell)];
    return svg("rect", { x, y, width: 1, height: 1, ...attributes });
  }

  /**
   * Path data that covers these cells.
   * @param {number[]} cells
   */
  squares(cells) {
    return cells.map((cell) => `M${this.grid.x(cell)} ${this.grid.y(cell)}h1v1h-1z`).join("");
  }

  /**
   * A group whose origin is the middle of a cell.
   * @param {number} cell
   * @param {SVGElement[]} children
   */
  centred(cell, ...children) {
    const { x, y } = this.middle(cell);
    return svg("g", { transform: `translate(${x} ${y})` }, ...children);
  }

  /**
   * A group for a shape in each cell that shows only while it is lit.
   * @param {(cell: number) => Part} partOf
   * @param {(cell: number, part: Part) => SVGElement} draw
   */
  whenLit(partOf, draw) {
    return drawnWhenLit(this.svg, this.cells, partOf, draw);
  }

  /**
   * A group for the small path that a what-if sketches in a cell, about its middle.
   * @param {number} mark
   * @param {import("../lib/dom.js").Attributes} attributes
   */
  sketches(mark, attributes) {
    return this.whenLit(
      (cell) => sketchPart(cell, mark),
      (cell, part) => this.centred(cell, svg("path", { ...attributes, "data-part": part })),
    );
  }

  /**
   * The cell under a point, or null outside the grid.
   * @param {Point} point
   */
  cellAt(point) {
    return this.grid.cellAt(point);
  }

  /**
   * The cells that a stroke has passed over, each once, in the order that it reached them.
   * @param {Point[]} path
   */
  cellsAlong(path) {
    const cells = path.map((point) => this.cellAt(point)).filter((cell) => cell !== null);
    return [...new Set(cells)];
  }

  /**
   * Path data for the sides between neighbouring cells that are `divided`.
   * @param {(cell: number, neighbour: number) => boolean} divided
   */
  borders(divided) {
    const { width, height } = this.grid;
    let path = "";
    for (const cell of this.cells) {
      const [x, y] = [this.grid.x(cell), this.grid.y(cell)];
      if (x + 1 < width && divided(cell, cell + 1)) path += `M${x + 1} ${y}v1`;
      if (y + 1 < height && divided(cell, cell + width)) path += `M${x} ${y + 1}h1`;
    }
    return path;
  }
}

/**
 * A number or a letter, centred on a point. Browsers space tiny fonts badly, so it is set large
 * and scaled down.
 * @param {Point} at
 * @param {number} height In the board's units.
 * @param {import("../lib/dom.js").Attributes} [attributes]
 */
export function numeral({ x, y }, height, attributes = {}) {
  const transform = `translate(${x} ${y}) scale(${height / FONT_SIZE})`;
  return svg("text", {
    transform,
    "font-size": FONT_SIZE,
    y: BASELINE,
    "text-anchor": "middle",
    ...attributes,
  });
}
