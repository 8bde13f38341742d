/** A board's houses, which are its rows, columns and boxes, and the cells that share one. */

import { cellsByRegion, gridOf, range } from "../../kit/engines/grid.js";

/** @type {Record<number, number>} For each side that a board may have. */
const BOX_WIDTHS = { 4: 2, 6: 3, 9: 3 };

export class Layout {
  /** @param {number} side */
  constructor(side) {
    const grid = gridOf(side, side);
    const boxWidth = BOX_WIDTHS[side];
    const boxHeight = side / boxWidth;
    this.side = side;
    this.boxesAcross = side / boxWidth;
    this.cells = range(grid.size);
    this.digits = range(side).map((index) => index + 1);
    /** Every digit, as marks. */
    this.everyMark = (1 << side) - 1;

    // A house is known by its number, and `houses` lists the cells of each.
    this.rows = range(side);
    this.columns = this.rows.map((index) => side + index);
    this.boxes = this.rows.map((index) => 2 * side + index);
    this.rowOf = this.cells.map((cell) => grid.y(cell));
    this.columnOf = this.cells.map((cell) => this.columns[grid.x(cell)]);
    this.boxOf = this.cells.map((cell) => {
      const band = Math.floor(grid.y(cell) / boxHeight);
      return this.boxes[band * this.boxesAcross + Math.floor(grid.x(cell) / boxWidth)];
    });
    this.houses = [...grid.rows, ...grid.columns, ...cellsByRegion(this.boxOf)];
    // Boxes come first, because that is where people look first.
    this.housesOf = this.cells.map((cell) => [
      this.boxOf[cell],
      this.rowOf[cell],
      this.columnOf[cell],
    ]);
    this.everyHouse = [...this.boxes, ...this.rows, ...this.columns];

    /** The cells that each cell sees. */
    this.peers = this.cells.map((cell) => this.cells.filter((other) => this.sees(cell, other)));
  }

  /**
   * Tell whether two different cells share a house.
   * @param {number} cell
   * @param {number} other
   */
  sees(cell, other) {
    const { rowOf, columnOf, boxOf } = this;
    const sharesLine = rowOf[cell] === rowOf[other] || columnOf[cell] === columnOf[other];
    return cell !== other && (sharesLine || boxOf[cell] === boxOf[other]);
  }
}

/** @type {Record<number, Layout>} */
const layouts = {};

/** @param {number} side */
export function layoutOf(side) {
  layouts[side] ??= new Layout(side);
  return layouts[side];
}
