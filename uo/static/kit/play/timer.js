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

  start() {
    this.#startedAt ??= performance.now();
  }

  stop() {
    this.#banked = this.milliseconds;
    this.#startedAt = null;
  }
}
