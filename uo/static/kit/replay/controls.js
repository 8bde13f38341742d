/** A replay's scrubber, buttons and keys. */

import { find, html, update } from "../lib/dom.js";
import { clockTime } from "../lib/words.js";
import { SPEEDS } from "./playhead.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Recording } from "./recording.js" */

export class Controls {
  /** @type {HTMLInputElement} */
  #position = find("#replay-position");
  /** @type {HTMLSelectElement} */
  #speed = find("#replay-speed");
  #recording;
  #playhead;
  #step;

  /**
   * @param {Recording} recording
   * @param {Playhead} playhead
   * @param {(moves: number) => void} step Go a move back or on.
   */
  constructor(recording, playhead, step) {
    this.#recording = recording;
    this.#playhead = playhead;
    this.#step = step;
    const [position, speed] = [this.#position, this.#speed];
    speed.append(...SPEEDS.map((value) => html("option", { value }, `${value}×`)));
    speed.addEventListener("change", () => playhead.setSpeed(Number(speed.value)));
    // Or the thumb would run on from under a finger that is holding it.
    position.addEventListener("pointerdown", () => playhead.pause());
    position.addEventListener("input", () => {
      playhead.seek((recording.duration * position.valueAsNumber) / Number(position.max));
    });
    find("#replay-back").addEventListener("click", () => step(-1));
    find("#replay-on").addEventListener("click", () => step(1));
    find("#replay-toggle").addEventListener("click", () => playhead.toggle());
    find("#replay-board").addEventListener("click", () => playhead.toggle());
    const scope = position.closest("dialog") ?? document.body;
    scope.addEventListener("keydown", (event) => this.#press(event));
  }

  draw() {
    const { time, made, isPlaying, speed } = this.#playhead;
    const { duration, moves } = this.#recording;
    const [now, all] = [clockTime(time / 1000), clockTime(duration / 1000)];
    this.#position.valueAsNumber = (Number(this.#position.max) * time) / (duration || 1);
    update(this.#position, { "aria-valuetext": `Move ${made} of ${moves.length}` });
    update(find("#replay-clock"), { text: `${now} / ${all}` });
    update(find("#replay-toggle"), {
      "aria-label": isPlaying ? "Pause" : "Play",
      "data-playing": isPlaying,
    });
    // Setting it at every frame would undo the choice being made in an open list.
    if (this.#speed.value !== String(speed)) this.#speed.value = String(speed);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const isTaken = target === this.#speed || (key === " " && target instanceof HTMLButtonElement);
    if (isTaken || altKey || ctrlKey || metaKey) return;
    const playhead = this.#playhead;
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => playhead.toggle(),
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      Home: () => playhead.stopAfter(0),
      End: () => playhead.stopAfter(this.#recording.moves.length),
      "-": () => this.#shiftSpeed(-1),
      "+": () => this.#shiftSpeed(1),
      "=": () => this.#shiftSpeed(1),
    };
    if (!Object.hasOwn(actions, key)) return;
    event.preventDefault();
    actions[key]();
  }

  /** @param {number} places */
  #shiftSpeed(places) {
    const { speed } = this.#playhead;
    this.#playhead.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + places] ?? speed);
  }
}
