/** Zooming and panning a board, by its viewBox, so that it stays crisp. */

import { clamp } from "./path.js";

/** @import { Box, Point } from "../game.js" */

/** A board zooms to this scale, or further if its unit would still be under so many pixels. */
const LARGEST_SCALE = 4;
const LARGEST_UNIT = 56;
const STEP_BACK = 1.15;
/** In the board's units: an outline may stick out by this much, and still count as seen. */
const LEEWAY = 0.15;

/** @param {Box} box */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {SVGSVGElement} board */
function viewBoxOf(board) {
  const { x, y, width, height } = board.viewBox.baseVal;
  return { x, y, width, height };
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
function contains(outer, inner) {
  const [one, other] = [middleOf(outer), middleOf(inner)];
  return (
    Math.abs(one.x - other.x) <= (outer.width - inner.width) / 2 + LEEWAY &&
    Math.abs(one.y - other.y) <= (outer.height - inner.height) / 2 + LEEWAY
  );
}

/**
 * Where a stretch of sight starts, to be centred on a place without running off the board.
 * @param {number} place
 * @param {number} length The stretch's.
 * @param {number} start The board's.
 * @param {number} extent The board's.
 */
function startOfSight(place, length, start, extent) {
  const slack = extent - length;
  return slack < 0 ? start + slack / 2 : clamp(place - length / 2, start, start + slack);
}

export class Zoom {
  scale = 1;

  /**
   * @param {SVGSVGElement} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.board = board;
    this.onChange = onChange;
    this.whole = viewBoxOf(board);
  }

  /** Start again from the viewBox as it stands, for a board that has been laid out afresh. */
  reset() {
    this.whole = viewBoxOf(this.board);
    this.centreOn(this.whole, 1);
  }

  /** How many pixels one of the board's units takes when all of it is in view. */
  get fittedUnit() {
    const { board, whole } = this;
    return Math.min(board.clientWidth / whole.width, board.clientHeight / whole.height);
  }

  /** Keep the middle where it is, in a room that has changed its size. */
  refit() {
    this.centreOn(middleOf(viewBoxOf(this.board)));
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
    return this.#around([this.board]);
  }

  /**
   * Pan to some elements, and zoom out no further than it takes to see them all.
   * @param {Element[]} targets These must also be clear of any clues that slide over the board.
   * @param {Element[]} all
   * @param {() => Point | undefined} corner Where those clues end, which each pan changes.
   */
  reveal(targets, all, corner) {
    const drawn = (/** @type {Element} */ element) => element.getBoundingClientRect().width > 0;
    const groups = [all.filter(drawn), targets.filter(drawn)].filter((group) => group.length > 0);
    if (groups.length === 0) return;
    const clear = () => {
      const { x, y, width, height } = this.sight();
      const from = corner() ?? { x, y };
      return { ...from, width: x + width - from.x, height: y + height - from.y };
    };
    const isSeen = () =>
      groups.every((group, place) => contains(place ? clear() : this.sight(), this.#around(group)));

    for (let scale = this.scale; this.scale > 1 && !isSeen(); scale /= STEP_BACK) {
      for (const group of groups) {
        const { x, y } = middleOf(this.#around(group));
        this.centreOn({ x, y }, scale);
        const [whole, free] = [this.sight(), clear()].map(middleOf);
        this.centreOn({ x: x + whole.x - free.x, y: y + whole.y - free.y });
        if (isSeen()) return;
      }
    }
  }

  /**
   * The least box that holds some elements.
   * @param {Element[]} elements
   * @returns {Box}
   */
  #around(elements) {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const near = this.toBoard({
      x: Math.min(...boxes.map(({ left }) => left)),
      y: Math.min(...boxes.map(({ top }) => top)),
    });
    const far = this.toBoard({
      x: Math.max(...boxes.map(({ right }) => right)),
      y: Math.max(...boxes.map(({ bottom }) => bottom)),
    });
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
    const { fittedUnit } = this;
    const largest = Math.max(LARGEST_SCALE, LARGEST_UNIT / fittedUnit);
    this.scale = fittedUnit > 0 ? clamp(scale, 1, largest) : 1;
    const { x, y, width, height } = this.scale === 1 ? this.whole : this.#sightAround(point);
    this.board.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.onChange();
  }

  /**
   * A zoomed board fills its room, whatever its own shape.
   * @param {Point} point
   * @returns {Box}
   */
  #sightAround(point) {
    const { board, whole } = this;
    const unit = this.fittedUnit * this.scale;
    const [width, height] = [board.clientWidth / unit, board.clientHeight / unit];
    return {
      x: startOfSight(point.x, width, whole.x, whole.width),
      y: startOfSight(point.y, height, whole.y, whole.height),
      width,
      height,
    };
  }
}
