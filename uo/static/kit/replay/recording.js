/** A move log, read as moves: the state after any of them, and the waits between. */

import { withChanges } from "../play/history.js";

/** @import { Change, State } from "../game.js" */
/** @import { Logged } from "../play/history.js" */

/**
 * @typedef {{at: number, changes: Change[]}} Move Times are in milliseconds.
 * @typedef {{made: number, from: number, length: number}} Pause A wait after `made` moves.
 */

/** Anything shorter is the hand moving, not the player thinking. */
const SHORTEST_PAUSE_MILLISECONDS = 2000;

export class Recording {
  /** @type {Move[]} */
  moves = [];
  #blank;

  /**
   * @param {State} blank
   * @param {Logged[]} log The changes of one move all have the same time.
   */
  constructor(blank, log) {
    this.#blank = blank;
    for (const [at, index, value] of log) {
      const last = this.moves.at(-1);
      if (last?.at === at) last.changes.push([index, value]);
      else this.moves.push({ at, changes: [[index, value]] });
    }
  }

  get duration() {
    return this.timeOf(this.moves.length);
  }

  /** @param {number} made */
  timeOf(made) {
    return this.moves[made - 1]?.at ?? 0;
  }

  /** @param {number} time */
  madeBy(time) {
    return this.moves.findLastIndex((move) => move.at <= time) + 1;
  }

  /** @param {number} made */
  stateAfter(made) {
    const changes = this.moves.slice(0, made).flatMap((move) => move.changes);
    return withChanges(this.#blank, changes);
  }

  /**
   * The first look at the puzzle is a pause too.
   * @param {number} count
   * @returns {Pause[]} Longest first.
   */
  longestPauses(count) {
    return this.moves
      .map(({ at }, made) => ({ made, from: this.timeOf(made), length: at - this.timeOf(made) }))
      .filter((pause) => pause.length >= SHORTEST_PAUSE_MILLISECONDS)
      .sort((a, b) => b.length - a.length)
      .slice(0, count);
  }
}
