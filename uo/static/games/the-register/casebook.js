/** The case in words: its opening, the statements to tick off, and the accusation. */

import { html, update } from "../../kit/lib/dom.js";
import { capitalised } from "../../kit/lib/words.js";
import { GUESTS } from "./cast.js";
import { ACCUSATION_PART, statementPart } from "./parts.js";
import { check } from "./rules.js";
import { answerOf, BLANK, TICK } from "./state.js";
import { evidence, opening, reveal, title } from "./story.js";
import { tell } from "./telling.js";

/** @import { Host, Scene, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */
/** @import { Layout } from "./state.js" */
/** @import { Wording } from "./wording.js" */

export class Casebook {
  /**
   * @param {Puzzle} puzzle
   * @param {Layout} layout
   * @param {Wording} wording
   * @param {Host} host
   */
  constructor(puzzle, layout, wording, host) {
    this.puzzle = puzzle;
    this.layout = layout;
    this.wording = wording;
    this.host = host;
    this.statements = puzzle.statements.map((_, place) => this.#drawStatement(place));
    this.suspects = puzzle.guests.map((_, guest) => this.#drawSuspect(guest));
    this.verdict = html("p", { class: "verdict" });
    this.accusation = html(
      "div",
      { class: "accusation", "data-part": ACCUSATION_PART },
      html("p", {}, evidence(puzzle), " ", html("strong", { text: "Whom do you accuse?" })),
      html("div", { class: "suspects", role: "group", "aria-label": "Accuse" }, ...this.suspects),
    );
    this.element = html(
      "div",
      { class: "casebook" },
      html("h2", { text: title(puzzle) }),
      html("p", { class: "opening", text: opening(puzzle) }),
      html("ol", {}, ...this.statements.map((statement) => html("li", {}, statement))),
      this.accusation,
      this.verdict,
    );
  }

  /** @param {Scene} scene */
  draw({ state, finished }) {
    const { puzzle, layout } = this;
    for (const [place, statement] of this.statements.entries()) {
      const isTickedOff = state[layout.firstStatement + place] !== BLANK;
      update(statement, { "aria-checked": String(isTickedOff) });
    }
    for (const [guest, suspect] of this.suspects.entries()) {
      update(suspect, {
        "data-accused": state[layout.accusation] === guest + 1,
        disabled: finished,
      });
    }
    update(this.element, { "data-begun": state.some((mark) => mark !== BLANK) });
    const isReady = [null, "wrong-guest"].includes(this.#objection(state, 0));
    update(this.accusation, { "data-ready": isReady && !finished });
    update(this.verdict, { text: finished ? reveal(puzzle, answerOf(puzzle, state)) : "" });
  }

  /**
   * Bring the statements that speak of any of some items to the top of the list, and return them.
   * @param {number[]} items
   */
  bringForward(items) {
    const found = this.statements.filter((_, place) =>
      this.puzzle.statements[place].items.some((item) => items.includes(item)),
    );
    for (const statement of this.statements) {
      update(statement, { "data-chosen": found.includes(statement) });
    }
    const list = this.element.parentElement;
    if (list && found.length > 0) {
      list.scrollTop += found[0].getBoundingClientRect().top - list.getBoundingClientRect().top;
    }
    return found;
  }

  /** @param {number} place */
  #drawStatement(place) {
    const { speaker, words } = tell(this.wording, this.puzzle.statements[place]);
    const index = this.layout.firstStatement + place;
    const button = html(
      "button",
      { class: "statement", role: "checkbox", "data-part": statementPart(place) },
      html("span", { class: "number", text: place + 1 }),
      html(
        "span",
        {},
        html("q", { text: words }),
        " ",
        html("cite", { text: capitalised(speaker) }),
      ),
    );
    button.addEventListener("click", () => {
      this.host.play([[index, this.host.state()[index] === BLANK ? TICK : BLANK]]);
    });
    return button;
  }

  /** @param {number} guest */
  #drawSuspect(guest) {
    const calling = html("small", { text: GUESTS[this.puzzle.guests[guest]][2] });
    const button = html("button", {}, this.wording.name(guest), " ", calling);
    button.addEventListener("click", () => this.#accuse(guest));
    return button;
  }

  /**
   * The rule that stands in the way of accusing a guest, if any.
   * @param {State} state
   * @param {number} guest
   */
  #objection(state, guest) {
    return check(this.puzzle, [...answerOf(this.puzzle, state).slice(0, -1), guest]);
  }

  /**
   * Nothing is said of the guest until the register is right, so guessing gains nothing.
   * @param {number} guest
   */
  #accuse(guest) {
    const { host, wording, puzzle } = this;
    const objection = this.#objection(host.state(), guest);
    if (objection === null) return host.play([[this.layout.accusation, guest + 1]]);
    if (objection === "wrong-guest") {
      host.mistake(`guest ${guest}`);
      host.say(`An outrage! ${wording.clause(guest, [puzzle.evidence], false)}.`);
    } else if (objection.startsWith("statement")) {
      host.say(`That would never stand up in court: your register goes against ${objection}.`);
    } else {
      host.say("You need proof. First tick one room, hour and piece of luggage for each guest.");
    }
  }
}
