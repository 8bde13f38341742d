/** Zooming and panning a board, by its viewBox, so that it stays crisp. */

import { clamp } from "./path.js";

/** @import { Box, Point } from "../game.js" */

const LARGEST_SCALE = 4;

export class Zoom {
  scale = 1;

  /**
   * @param {SVGSVGElement} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.board = board;
    this.onChange = onChange;
    const { x, y, width, height } = board.viewBox.baseVal;
    this.whole = { x, y, width, height };
  }

  /**
   * Turn a point of the screen into one of the board.
   * @param {Point} point
   * @returns {Point}
   */
  toBoard(point) {
    const { x, y } = DOMPoint.fromPoint(point).matrixTransform(
      this.board.getScreenCTM()?.inverse(),
    );
    return { x, y };
  }

  /**
   * What of the board's plane is in sight. The element may be taller or wider than its viewBox.
   * @returns {Box}
   */
  sight() {
    const { left, top, right, bottom } = this.board.getBoundingClientRect();
    const [near, far] = [this.toBoard({ x: left, y: top }), this.toBoard({ x: right, y: bottom })];
    return { ...near, width: far.x - near.x, height: far.y - near.y };
  }

  /**
   * Zoom so that a point of the board lies under a point of the screen.
   * @param {number} scale
   * @param {Point} onBoard
   * @param {Point} onScreen
   */
  pin(scale, onBoard, onScreen) {
    this.centreOn(onBoard, scale);
    const box = this.board.viewBox.baseVal;
    const under = this.toBoard(onScreen);
    this.centreOn({
      x: box.x + box.width / 2 + onBoard.x - under.x,
      y: box.y + box.height / 2 + onBoard.y - under.y,
    });
  }

  /**
   * Put a point in the middle, or as near to it as the board's edges allow.
   * @param {Point} point
   */
  centreOn(point, scale = this.scale) {
    const { whole } = this;
    this.scale = clamp(scale, 1, LARGEST_SCALE);
    const [width, height] = [whole.width / this.scale, whole.height / this.scale];
    const x = clamp(point.x - width / 2, whole.x, whole.x + whole.width - width);
    const y = clamp(point.y - height / 2, whole.y, whole.y + whole.height - height);
    this.board.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.onChange();
  }
}
