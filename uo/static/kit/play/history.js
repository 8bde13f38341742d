/** A board's state with its past: undo, redo, the checkpoint, and the timed log of every change. */

/** @import { Change, State } from "../game.js" */

/**
 * @typedef {[milliseconds: number, index: number, value: number]} Logged
 *
 * @typedef {object} Played
 * @property {State} state
 * @property {Change[][]} undos For each move made, the changes that take it back.
 * @property {Change[][]} redos
 * @property {State | null} checkpoint
 * @property {Logged[]} log
 */

/**
 * @param {State} state
 * @param {Change[]} changes
 */
export function withChanges(state, changes) {
  const changed = [...state];
  for (const [index, value] of changes) changed[index] = value;
  return changed;
}

/**
 * A state that grows is 0 beyond its end.
 * @param {State} from
 * @param {State} to
 * @returns {Change[]}
 */
export function changesBetween(from, to) {
  /** @type {Change[]} */
  const changes = [];
  for (let index = 0; index < Math.max(from.length, to.length); index++) {
    const value = to[index] ?? 0;
    if (value !== (from[index] ?? 0)) changes.push([index, value]);
  }
  return changes;
}

/** Each step returns the changes that it really made, which may be none. */
export class History {
  /**
   * @param {State} blank
   * @param {() => number} clock
   */
  constructor(blank, clock) {
    this.clock = clock;
    /** @type {Played} */
    this.played = { state: blank, undos: [], redos: [], checkpoint: null, log: [] };
  }

  /** @param {Change[]} changes */
  play(changes) {
    const made = this.#apply(changes, this.played.undos);
    if (made.length > 0) this.played.redos = [];
    return made;
  }

  /**
   * Go to another state in one move, so that even a restart can be undone.
   * @param {State} state
   */
  goTo(state) {
    return this.play(changesBetween(this.played.state, state));
  }

  undo() {
    return this.#apply(this.played.undos.pop() ?? [], this.played.redos);
  }

  redo() {
    return this.#apply(this.played.redos.pop() ?? [], this.played.undos);
  }

  /**
   * @param {Change[]} changes
   * @param {Change[][]} reversals Where to keep the way back.
   */
  #apply(changes, reversals) {
    const before = this.played.state;
    const after = withChanges(before, changes);
    const made = changesBetween(before, after);
    if (made.length === 0) return made;
    const now = this.clock();
    reversals.push(changesBetween(after, before));
    for (const [index, value] of made) this.played.log.push([now, index, value]);
    this.played.state = after;
    return made;
  }
}
