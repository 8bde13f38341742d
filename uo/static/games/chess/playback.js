/** Which position of the line is on the board: moves appear one by one, and can be stepped back. */

/** @import { Move } from "../../vendor/chess.js/chess.js" */

const REPLY_MS = 450;
const WRONG_MOVE_MS = 750;

/** @typedef {(move?: Move, how?: {backwards: boolean}) => void} Repaint With the move to animate. */

export class Playback {
  /** @type {Move[]} */
  moves = [];
  /** How many of the moves the board shows. */
  shown = 0;
  /** The most that it has shown, so that the list of moves gives away no reply early. */
  reached = 0;
  /** @type {Move | null} A wrong move, shown for a moment. */
  wrong = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #repaint;

  /** @param {Repaint} repaint */
  constructor(repaint) {
    this.#repaint = repaint;
  }

  /** The move that led to the position on the board. */
  get last() {
    return this.wrong ?? this.moves[this.shown - 1];
  }

  get fen() {
    return this.last?.after ?? this.moves[0].before;
  }

  /**
   * Take up a changed line, playing out one at a time the moves that it adds to one on show.
   * @param {Move[]} moves
   * @param {boolean} [isJump] Go straight to its end instead.
   */
  follow(moves, isJump) {
    const known = this.moves.length || moves.length - 1;
    this.moves = moves;
    this.reached = 0;
    if (isJump || known >= moves.length) return this.#goTo(moves.length);
    this.#playOn(known + 1);
  }

  /** Show the position that the player has to move in, at once. */
  catchUp() {
    if (this.wrong || this.shown < this.moves.length) this.#goTo(this.moves.length);
  }

  /**
   * Step back or forward, and tell whether there was a move that way.
   * @param {number} plies 1 or -1.
   */
  step(plies) {
    const move = this.moves[plies > 0 ? this.shown : this.shown - 1];
    if (move) this.#goTo(this.shown + plies, move);
    return move !== undefined;
  }

  /** @param {Move} move */
  takeBack(move) {
    this.catchUp();
    clearTimeout(this.#timer);
    this.wrong = move;
    this.#repaint(move);
    this.#timer = setTimeout(() => this.#goTo(this.shown, move), WRONG_MOVE_MS);
  }

  /** @param {number} shown */
  #playOn(shown) {
    this.shown = shown - 1;
    this.#goTo(shown, this.moves[shown - 1]);
    if (shown < this.moves.length)
      this.#timer = setTimeout(() => this.#playOn(shown + 1), REPLY_MS);
  }

  /**
   * @param {number} shown
   * @param {Move} [move] The one move that is made or unmade on the way.
   */
  #goTo(shown, move) {
    clearTimeout(this.#timer);
    const backwards = shown <= this.shown;
    this.wrong = null;
    this.shown = shown;
    this.reached = Math.max(this.reached, shown);
    this.#repaint(move, { backwards });
  }
}
