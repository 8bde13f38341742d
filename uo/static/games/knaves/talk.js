/** What the islanders say, in speech bubbles, and the button for the verdict. */

import { range } from "../../kit/engines/grid.js";
import { html, svg, update } from "../../kit/lib/dom.js";
import { drawEmblem, drawFace } from "./faces.js";
import { bubblePart, turnPart, VERDICT_PART } from "./parts.js";
import { LONGEST_CHAIN } from "./solver.js";
import { tell } from "./telling.js";
import { MARK_PHRASES, namesIn, VERDICT_LABEL } from "./wording.js";

/** @import { Puzzle } from "./rules.js" */

/**
 * @typedef {object} Listeners
 * @property {(islander: number, alternate: boolean) => void} onFace
 * @property {(speaker: number | undefined) => void} onListen
 * @property {() => void} onVerdict
 */

const PREMISES = {
  plain: "Knights always tell the truth. Knaves always lie.",
  spy: "Knights tell the truth and knaves lie. One islander is neither: a spy, who may say anything.",
};

/** A disc that shows the role which an islander is marked with, and is otherwise unseen. */
const drawBadge = () => svg("g", { class: "badge" }, svg("circle", { r: 8 }), ...drawEmblem());

export class Talk {
  /**
   * Everything that stands for an islander, and so shows their mark.
   * @type {[islander: number, element: Element][]}
   */
  #tokens = [];
  /** @type {number | undefined} */
  #listeningTo;

  /**
   * @param {Puzzle} puzzle
   * @param {Listeners} listeners
   */
  constructor(puzzle, listeners) {
    this.puzzle = puzzle;
    this.listeners = listeners;
    this.names = namesIn(puzzle);
    this.portraits = this.names.map((_, islander) => this.#drawPortrait(islander));
    this.bubbles = this.names.map((_, speaker) => this.#drawBubble(speaker));
    const button = html("button", { class: "button", text: VERDICT_LABEL });
    button.addEventListener("click", listeners.onVerdict);
    this.verdict = html(
      "div",
      { class: "verdict", "data-part": VERDICT_PART },
      html("p", { text: "A wrong verdict costs a hint." }),
      button,
    );
    const lines = this.bubbles.map((bubble, each) => html("li", {}, this.portraits[each], bubble));
    this.element = html(
      "div",
      { class: "island-talk" },
      html("p", { class: "premise", text: puzzle.spy ? PREMISES.spy : PREMISES.plain }),
      html("ul", {}, ...lines),
      this.verdict,
    );
  }

  /**
   * @param {number[]} marks
   * @param {{isReady: boolean, finished: boolean}} progress
   */
  draw(marks, { isReady, finished }) {
    for (const [islander, token] of this.#tokens) update(token, { "data-mark": marks[islander] });
    for (const [islander, portrait] of this.portraits.entries()) {
      const label = `${this.names[islander]}, ${MARK_PHRASES[marks[islander]]}`;
      update(portrait, { "aria-label": label, disabled: finished });
    }
    update(this.verdict, { "data-ready": isReady, hidden: finished });
  }

  /**
   * Pick a bubble out, or put it back.
   * @param {number} speaker
   */
  #toggle(speaker) {
    this.#listeningTo = speaker === this.#listeningTo ? undefined : speaker;
    for (const [each, bubble] of this.bubbles.entries()) {
      update(bubble, { "aria-pressed": String(each === this.#listeningTo) });
    }
    this.listeners.onListen(this.#listeningTo);
  }

  /** @param {number} islander */
  #drawPortrait(islander) {
    const picture = svg(
      "svg",
      { viewBox: "-42 -38 84 72", "aria-hidden": "true" },
      drawFace(islander, this.puzzle.islanders[islander]),
      svg("g", { transform: "translate(27 19) scale(1.8)" }, drawBadge()),
    );
    const attributes = { class: "portrait", "data-islander": islander };
    const button = html("button", attributes, picture, this.names[islander]);
    button.addEventListener("click", () => this.listeners.onFace(islander, false));
    button.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.listeners.onFace(islander, true);
    });
    this.#tokens.push([islander, button]);
    return button;
  }

  /** @param {number} speaker */
  #drawBubble(speaker) {
    const words = tell(this.puzzle, speaker)
      .split(RegExp(`\\b((?:${this.names.join("|")})\\b[,.:]?)`))
      .map((piece) => {
        const islander = this.names.indexOf(piece.replace(/[,.:]$/, ""));
        return islander < 0 ? piece : this.#drawMention(islander, piece);
      });
    const turns = range(LONGEST_CHAIN + 1).map((turn) =>
      html("span", { "data-part": turnPart(speaker, turn + 1), text: turn + 1 }),
    );
    const button = html(
      "button",
      { class: "bubble", "aria-pressed": "false", "data-part": bubblePart(speaker) },
      html("span", { class: "unseen", text: `${this.names[speaker]} says: ` }),
      ...words,
      html("span", { class: "turns", "aria-hidden": "true" }, ...turns),
    );
    button.addEventListener("click", () => this.#toggle(speaker));
    return button;
  }

  /**
   * A name, with a dot in its owner's colour, which their mark covers.
   * @param {number} islander
   * @param {string} text With any punctuation after it, which must not wrap alone.
   */
  #drawMention(islander, text) {
    const dot = svg(
      "svg",
      { viewBox: "-8 -8 16 16", "aria-hidden": "true" },
      svg("circle", { class: "cloth", r: 5 }),
      drawBadge(),
    );
    const mention = html("b", { class: "mention", "data-islander": islander }, dot, text);
    this.#tokens.push([islander, mention]);
    return mention;
  }
}
