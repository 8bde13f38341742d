/** A stopwatch of active time. It reads no date, so setting the device's clock cannot move it. */
export class Timer {
  #banked = 0;
  /** @type {number | null} */
  #startedAt = null;

  get running() {
    return this.#startedAt !== null;
  }

  get milliseconds() {
    const sinceStart = this.#startedAt === null ? 0 : performance.now() - this.#startedAt;
    return Math.floor(this.#banked + sinceStart);
  }

  set milliseconds(milliseconds) {
    this.#banked = milliseconds;
    if (this.running) this.#startedAt = performance.now();
  }

  /**
   * Move on to a time that was reached elsewhere, but never back.
   * @param {number} milliseconds
   */
  advanceTo(milliseconds) {
    if (milliseconds > this.milliseconds) this.milliseconds = milliseconds;
  }

  start() {
    this.#startedAt ??= performance.now();
  }

  stop() {
    this.#banked = this.milliseconds;
    this.#startedAt = null;
  }
}
