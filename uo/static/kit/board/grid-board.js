/** The drawing that boards of square cells share. A cell is one unit wide, from the origin. */

import { gridOf, range } from "../engines/grid.js";
import { svg } from "../lib/dom.js";
import { cellPart } from "./parts.js";

/** @import { Point } from "../game.js" */

const MARGIN = 0.1;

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
    const lights = this.cells.map((cell) =>
      this.square(cell, { class: "light", "data-part": cellPart(cell) }),
    );
    const viewBox = [-left - MARGIN, -top - MARGIN, w + left + 2 * MARGIN, h + top + 2 * MARGIN];
    this.svg = svg(
      "svg",
      { viewBox: viewBox.join(" ") },
      svg("rect", { class: "grid-paper", width: w, height: h }),
      this.under,
      svg("path", { class: "grid-lines", d: [...across, ...down].join("") }),
      svg("g", {}, ...lights),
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
   * A group whose origin is the middle of a cell.
   * @param {number} cell
   * @param {SVGElement[]} children
   */
  centred(cell, ...children) {
    const { x, y } = this.middle(cell);
    return svg("g", { transform: `translate(${x} ${y})` }, ...children);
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
  const transform = `translate(${x} ${y}) scale(${height / 20})`;
  return svg("text", { transform, "font-size": 20, y: 7, "text-anchor": "middle", ...attributes });
}
