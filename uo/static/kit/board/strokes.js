/** The stroke under way. It is only previewed until it ends, so cancelling it leaves no trace. */

import { withChanges } from "../play/history.js";

/** @import { Change, Host, Point, Stroke, View } from "../game.js" */

export class Strokes {
  /** @type {Stroke | null} */
  current = null;
  #timesDrawn = 0;

  /**
   * @param {View} view
   * @param {Host} host
   * @param {() => boolean} isFinished
   */
  constructor(view, host, isFinished) {
    this.view = view;
    this.host = host;
    this.isFinished = isFinished;
  }

  /**
   * @param {Point} point
   * @param {boolean} alternate With the mode button switched over, the two change places.
   */
  begin(point, alternate) {
    if (this.isFinished()) return;
    this.current = { path: [point], alternate: alternate !== this.host.alternate(), done: false };
  }

  /** @param {Point[]} points */
  extend(points) {
    this.current?.path.push(...points);
    this.preview();
  }

  /** Turn the stroke into its alternate, as a long press does. */
  flip() {
    if (this.current) this.current.alternate = !this.current.alternate;
    this.preview();
  }

  end() {
    const stroke = this.current;
    if (!stroke) return;
    this.current = null;
    this.play(this.view.gesture({ ...stroke, done: true }, this.host.state()));
  }

  /**
   * Make a move, and draw the board unless that has: even with no change, a selection may be new.
   * @param {Change[]} changes
   */
  play(changes) {
    const before = this.#timesDrawn;
    this.host.play(changes);
    if (this.#timesDrawn === before) this.preview();
  }

  cancel() {
    this.current = null;
    this.preview();
  }

  /** Draw the board as it would be if the stroke ended now. */
  preview() {
    this.#timesDrawn++;
    const stroke = this.current;
    const state = this.host.state();
    this.view.draw({
      state: stroke ? withChanges(state, this.view.gesture(stroke, state)) : state,
      stroke,
      finished: this.isFinished(),
    });
  }
}
