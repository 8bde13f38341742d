/** Where a replay has got to, and moving it on. It knows nothing of the page. */

/** @import { Recording } from "./recording.js" */

export const SPEEDS = [1, 2, 4, 8, 16, 32];

/** A replay starts at the lowest speed that gets through it in this time. */
const COMFORTABLE_MILLISECONDS = 45_000;

/** A hidden tab gets no frames, and should come back to where it was. */
const LONGEST_FRAME_MILLISECONDS = 250;

export class Playhead {
  time = 0;
  /** How many moves the board shows. */
  made = 0;
  isPlaying = false;
  #frame = 0;
  #recording;
  #onChange;

  /**
   * @param {Recording} recording
   * @param {() => void} onChange
   */
  constructor(recording, onChange) {
    this.#recording = recording;
    this.#onChange = onChange;
    const isEnough = (/** @type {number} */ speed) =>
      recording.duration / speed <= COMFORTABLE_MILLISECONDS;
    this.speed = SPEEDS.find(isEnough) ?? Math.max(...SPEEDS);
  }

  get isAtEnd() {
    return this.made === this.#recording.moves.length;
  }

  play() {
    if (this.isAtEnd) this.stopAfter(0);
    this.isPlaying = true;
    this.#awaitFrame(null);
    this.#onChange();
  }

  pause() {
    this.isPlaying = false;
    this.#onChange();
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#onChange();
  }

  /**
   * Go to a time, and play on from there if playing.
   * @param {number} time
   */
  seek(time) {
    this.time = Math.min(time, this.#recording.duration);
    this.made = this.#recording.madeBy(this.time);
    if (this.isAtEnd) this.isPlaying = false;
    this.#onChange();
  }

  /** @param {number} made */
  stopAfter(made) {
    this.made = Math.max(0, Math.min(made, this.#recording.moves.length));
    this.time = this.#recording.timeOf(this.made);
    this.pause();
  }

  /** @param {number | null} before When the last frame was drawn. */
  #awaitFrame(before) {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame((now) => {
      if (!this.isPlaying) return;
      const elapsed = Math.min(now - (before ?? now), LONGEST_FRAME_MILLISECONDS);
      this.#awaitFrame(now);
      this.seek(this.time + elapsed * this.speed);
    });
  }
}
