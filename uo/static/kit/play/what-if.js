/** Playing a hint's what-if out on the board, a step at a time. It never touches the state. */

import { html, svg, update } from "../lib/dom.js";
import { lightHint, lightParts } from "./hints.js";

/** @import { Hint, WhatIfStep } from "../game.js" */
/** @import { Drawn } from "./hints.js" */

/** @type {Record<string, number | undefined>} */
const KEYS = { "<": -1, ">": 1 };

/**
 * What is lit once some steps have been taken: the marks of them all, and the latest's reasons.
 * @param {Hint} hint
 * @param {number} taken With none, the hint shows as any other does.
 * @returns {Hint}
 */
export function afterSteps(hint, taken) {
  const steps = hint.whatIf?.slice(0, taken) ?? [];
  const latest = steps.at(-1);
  if (!latest) return hint;
  const reasons = [...steps.flatMap(({ marks }) => marks), ...latest.reasons];
  return { ...hint, text: latest.text, reasons };
}

/** @param {string} d */
function arrow(d) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d }),
  );
}

/** Lights any hint on a board, and gives one with a what-if a button on each side of its words. */
export class WhatIfPlayer {
  /** @type {Hint | null} */
  #hint = null;
  #taken = 0;
  #board;
  #onStep;
  #frame = html("div", { class: "what-if" });
  #caption = html("span");
  #back = html("button", { "aria-keyshortcuts": "<" }, arrow("m15 5-7 7 7 7"), "Back");
  #next = html("button", { "aria-keyshortcuts": ">" }, arrow("m9 5 7 7-7 7"), this.#caption);

  /**
   * @param {Drawn} board
   * @param {HTMLElement} line The live region in which the owner shows `words`.
   * @param {() => void} onStep Called once the board shows another step.
   */
  constructor(board, line, onStep) {
    this.#board = board;
    this.#onStep = onStep;
    line.replaceWith(this.#frame);
    this.#frame.append(this.#back, line, this.#next);
    this.#back.addEventListener("click", () => this.#step(-1));
    this.#next.addEventListener("click", () => this.#step(1));
    // The board keeps the focus, so that its keys go on working.
    for (const button of [this.#back, this.#next]) {
      button.addEventListener("mousedown", (event) => event.preventDefault());
    }
    document.addEventListener("keydown", (event) => {
      const by = KEYS[event.key];
      const isInSight = () => this.#next.checkVisibility({ visibilityProperty: true });
      if (by && !(event.target instanceof HTMLInputElement) && isInSight()) this.#step(by);
    });
    this.#drawButtons();
  }

  /**
   * The same hint again keeps its place.
   * @param {Hint | null} hint Null puts the lights out.
   */
  show(hint) {
    const isSame =
      hint?.text === this.#hint?.text && `${hint?.reasons}` === `${this.#hint?.reasons}`;
    this.#hint = hint;
    if (!isSame || this.#taken > this.#steps.length) this.#taken = 0;
    this.#draw();
  }

  /** @returns {(Node | string)[]} What to say of the hint, or of the step on show. */
  get words() {
    const step = this.#current;
    if (!step) return this.#hint ? [this.#hint.text] : [];
    const unseen = (/** @type {string} */ text) => html("span", { class: "unseen" }, text);
    const place = unseen(`Step ${this.#taken} of ${this.#steps.length}. `);
    return [place, step.text, ...(step.spoken ? [unseen(` ${step.spoken}`)] : [])];
  }

  get #steps() {
    return this.#hint?.whatIf ?? [];
  }

  /** @returns {WhatIfStep | undefined} */
  get #current() {
    return this.#steps[this.#taken - 1];
  }

  /** @param {number} by Going on from the contradiction leads back to the hint itself. */
  #step(by) {
    if (this.#taken + by < 0) return;
    this.#taken = (this.#taken + by) % (this.#steps.length + 1);
    this.#draw();
    this.#onStep();
  }

  #draw() {
    const [board, step] = [this.#board, this.#current];
    lightHint(board, this.#hint && afterSteps(this.#hint, this.#taken));
    lightParts(board, "is-new", step?.marks ?? []);
    const isLast = Boolean(step) && step === this.#steps.at(-1);
    board.svg.classList.toggle("is-refuted", step?.refutes ?? isLast);
    this.#drawButtons();
  }

  #drawButtons() {
    const [taken, { length }] = [this.#taken, this.#steps];
    let [caption, label] = [`${taken}/${length}`, "Next step"];
    if (taken === 0) [caption, label] = ["Why?", "Why? Play it out on the board"];
    else if (taken === length) [caption, label] = ["So…", "So… Back to the hint"];
    update(this.#frame, { "data-open": length > 0 });
    // Disabled outright, a button would drop the focus.
    update(this.#back, { hidden: length === 0, "aria-disabled": String(taken === 0) });
    update(this.#next, { hidden: length === 0, "aria-label": label });
    update(this.#caption, { text: caption });
  }
}
