/** The controls under the board: the moves so far, a box to type in, and the promotion choice. */

import { html, svg, update } from "../../kit/lib/dom.js";
import { capitalised } from "../../kit/lib/words.js";

import { figure } from "./sprite.js";
import { PIECES, SIDES } from "./wording.js";

/** @import { Move } from "../../vendor/chess.js/chess.js" */
/** @import { Line } from "./line.js" */

/**
 * @typedef {object} Listener
 * @property {(text: string) => boolean} typed Tell whether the text was taken as a move.
 * @property {(move: Move | null) => void} promoted Null if the player thought better of it.
 * @property {(plies: number) => void} stepped
 */

const PROMOTION_ORDER = "qrbn";
const MOVE_NUMBER_FIELD = 5;

export class Panel {
  #turn = html("strong", { class: "turn" });
  #moves = html("span", { class: "moves" });
  #source = html("a", { target: "_blank", rel: "noopener", text: "Study it on Lichess" });
  #choices = html("div", { class: "promotion", role: "group", "aria-label": "Promote to" });
  #box = html("input", {
    "aria-label": "Type a move",
    placeholder: "Type a move: Nf3",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  #form = html("form", {}, this.#box);
  #listener;
  #back;
  #forward;
  #controls;
  /** @type {Element | null} */
  #focusedBefore = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#back = button("Step back", () => listener.stepped(-1), arrow("M15 5l-7 7 7 7"));
    this.#forward = button("Step forward", () => listener.stepped(1), arrow("M9 5l7 7-7 7"));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#box.value.trim() && listener.typed(this.#box.value)) this.#box.value = "";
    });
    this.#choices.addEventListener("keydown", (event) => {
      if (event.key === "Escape") listener.promoted(null);
    });
    const controls = [this.#form, this.#source, this.#back, this.#forward];
    this.#controls = html("div", { class: "controls" }, ...controls);
    const score = html("p", { class: "score" }, this.#turn, this.#moves);
    this.element = html("div", { class: "chess-panel" }, score, this.#controls, this.#choices);
    this.offer([]);
  }

  /**
   * @param {Line} line
   * @param {number} shown How many of its moves the board shows.
   * @param {number} reached How many it has shown so far.
   */
  show(line, shown, reached) {
    const side = SIDES[line.player];
    update(this.#turn, { "data-side": line.player, text: line.isOver ? side : `${side} to move` });
    const texts = line.moves.slice(0, reached).map(numbered);
    while (this.#moves.children.length > reached) this.#moves.lastChild?.remove();
    for (const [ply, text] of texts.entries()) {
      const item = this.#moves.children[ply] ?? this.#moves.appendChild(html("span"));
      if (ply === shown - 1 && !item.hasAttribute("aria-current")) this.#reveal(item);
      update(item, { text, "aria-current": ply === shown - 1 && "step" });
    }
    update(this.#back, { "aria-disabled": String(shown === 0) });
    update(this.#forward, { "aria-disabled": String(shown === line.moves.length) });
    update(this.#form, { hidden: line.isOver });
    const href = `https://lichess.org/training/${encodeURIComponent(line.puzzle.id)}`;
    update(this.#source, { href, hidden: !line.isOver || !line.puzzle.id });
  }

  focusBox() {
    this.#box.focus();
  }

  /**
   * Ask which of these promotions is meant, or with none, stop asking.
   * @param {Move[]} moves
   */
  offer(moves) {
    if (moves.length === 0 && this.#choices.hidden) return;
    const hadFocus = this.#choices.contains(document.activeElement);
    const buttons = [...PROMOTION_ORDER].flatMap((letter) =>
      moves.filter((move) => move.promotion === letter).map((move) => this.#choice(move)),
    );
    const cancel = html("button", { type: "button", text: "Cancel" });
    cancel.addEventListener("click", () => this.#listener.promoted(null));
    this.#choices.replaceChildren(...buttons, cancel);
    if (moves.length > 0) this.#focusedBefore = document.activeElement;
    update(this.#choices, { hidden: moves.length === 0 });
    update(this.#controls, { hidden: moves.length > 0 });
    if (moves.length > 0) buttons[0].focus();
    else if (hadFocus) /** @type {HTMLElement | null} */ (this.#focusedBefore)?.focus();
  }

  /** @param {Move} move */
  #choice(move) {
    const type = move.promotion ?? "q";
    const picture = icon("-0.5 -0.5 1 1", figure({ type, color: move.color }));
    return button(capitalised(PIECES[type]), () => this.#listener.promoted(move), picture);
  }

  /**
   * Scroll the list of moves, and nothing else, until one of them is in sight.
   * @param {Element} item
   */
  #reveal(item) {
    // Measured any sooner, the page would be laid out twice.
    requestAnimationFrame(() => {
      const [list, wanted] = [this.#moves, item].map((element) => element.getBoundingClientRect());
      this.#moves.scrollLeft += wanted.right - list.right;
    });
  }
}

/**
 * `24. Rxe7`, and `24… Qb1+` for a line that Black begins.
 * @param {Move} move
 * @param {number} ply
 */
function numbered(move, ply) {
  const number = move.before.split(" ")[MOVE_NUMBER_FIELD];
  if (move.color === "w") return `${number}. ${move.san}`;
  return ply === 0 ? `${number}… ${move.san}` : move.san;
}

/**
 * @param {string} viewBox
 * @param {SVGElement} shape
 */
function icon(viewBox, shape) {
  return svg("svg", { viewBox, "aria-hidden": "true" }, shape);
}

/** @param {string} path */
function arrow(path) {
  return icon("0 0 24 24", svg("path", { class: "arrow", d: path }));
}

/**
 * @param {string} label
 * @param {() => void} press
 * @param {SVGElement} picture
 */
function button(label, press, picture) {
  const element = html("button", { type: "button", "aria-label": label, title: label }, picture);
  element.addEventListener("click", press);
  return element;
}
