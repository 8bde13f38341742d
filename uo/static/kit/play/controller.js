/** Keeps a session, its board, the coach and the tools in step. */

import { Stage } from "../board/stage.js";
import { find, update } from "../lib/dom.js";
import { openSheet } from "../web/sheets.js";
import { bindActions } from "./actions.js";
import { Coach } from "./coach.js";
import { Pause } from "./pause.js";
import { attachPreferences } from "./preferences.js";
import { announce } from "./voice.js";

/** @import { Change } from "../game.js" */
/** @import { ServerClock } from "../sealed/clock.js" */
/** @import { GameInfo } from "./choice.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<string, HTMLElement>} A search of the page has to pass every shape of the board. */
const buttons = {};

/** @param {string} action */
function button(action) {
  buttons[action] ??= find(`[data-action="${action}"]`);
  return buttons[action];
}

export class PlayController {
  #alternate = false;
  #wasDeadEnd = false;

  /**
   * @param {GameInfo} gameInfo
   * @param {Session} session
   * @param {boolean} teaching A lesson has no timer, and its coach speaks unasked.
   * @param {ServerClock} [serverClock] For a sealed puzzle, which has no pause, hint or check.
   */
  constructor(gameInfo, session, teaching, serverClock) {
    this.session = session;
    this.hasHints = !serverClock;
    const withheld = serverClock ? ["showErrors"] : [];
    this.options = attachPreferences(gameInfo.slug, session.game, () => this.#refresh(), withheld);
    if (serverClock) serverClock.options = this.options;
    this.pause = serverClock ?? new Pause(session, this.options, () => this.#pauseChanged());

    const { clientWidth, clientHeight } = find("#stage");
    /** @type {import("../game.js").Host} */
    const host = {
      options: this.options,
      aspect: clientHeight / clientWidth,
      state: () => session.state,
      alternate: () => this.#alternate,
      play: (changes) => this.#move(() => session.play(changes)),
      redraw: () => this.stage.draw(),
      say: (text) => this.coach.remark(text),
      announce,
      mistake: (name) => session.countWrongMove(name),
      hint: () => this.hasHints && this.coach.explain(),
    };
    this.view = session.game.mount(session.puzzle, host);
    this.stage = new Stage(this.view, host, {
      label: `${gameInfo.title} board. Arrows move, Space acts, and ? lists the keys.`,
      isFinished: () => Boolean(session.outcome),
      announce,
    });
    this.coach = new Coach(session, this.stage, host, teaching);
    this.stage.onReshape = () => this.coach.review();

    if (this.view.panel) find("#panel").append(this.view.panel);
    if (this.view.clues) find("#clues").append(this.view.clues);
    update(find(".play"), { "data-clues": Boolean(this.view.clues) });
    // The board keeps the focus, so that clicking a tool does not stop the keys from working.
    for (const controls of [find("#tools"), find("#panel"), find("#clues")]) {
      controls.addEventListener("mousedown", (event) => {
        if (event.target instanceof Element && event.target.closest("button"))
          event.preventDefault();
      });
    }
    find("#clues").addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.stage.focus();
    });
    bindActions(this.#actions(teaching));
    session.addEventListener("change", () => this.#refresh());
    window.addEventListener("storage", () => session.catchUp());
    this.#refresh();
    if (!teaching) this.pause.watch();
  }

  /**
   * @param {boolean} teaching
   * @returns {import("./actions.js").Actions}
   */
  #actions(teaching) {
    const { session } = this;
    return {
      undo: () => this.#move(() => session.undo(), "Undone."),
      redo: () => this.#move(() => session.redo(), "Redone."),
      restart: () => this.#jump(() => session.restart(), "Restarted. Undo brings it all back."),
      return: () => this.#jump(() => session.returnToCheckpoint(), "Back at your checkpoint."),
      checkpoint: () => {
        session.setCheckpoint();
        this.coach.remark("Checkpoint set. Come back to it from More.");
      },
      hint: () => this.#hint(),
      alternate: () => {
        this.#alternate = !this.#alternate;
        this.stage.draw();
        if (teaching) this.coach.review();
        this.#drawTools();
      },
      pause: () => teaching || this.pause.toggle(),
      zoom: () => this.stage.zoomIn(),
      rules: () => find("#rules").scrollIntoView(),
      print: () => window.print(),
      more: () => openSheet("more"),
      keys: () => openSheet("keys"),
      choose: () => openSheet("choose"),
      "give-up": () => openSheet("give-up"),
      "show-answer": () => session.giveUp(),
      "step-back": () => this.#move(() => session.undo(), "Undone."),
      "take-loss": () => session.giveUp(),
    };
  }

  /**
   * @param {() => Change[]} step
   * @param {string} [preface]
   */
  #move(step, preface = "") {
    const made = this.pause.paused ? [] : step();
    if (made.length > 0)
      announce(`${preface} ${this.view.narrate(made, this.session.state)}`.trim());
  }

  /**
   * Make a move too large to narrate.
   * @param {() => Change[]} step
   * @param {string} words
   */
  #jump(step, words) {
    if (step().length > 0) this.coach.remark(words);
  }

  #hint() {
    if (!this.hasHints || this.pause.paused || this.session.outcome) return;
    const { hint } = this.coach;
    if (hint) this.#move(() => this.session.play(hint.changes));
    else if (this.session.isDeadEnd) openSheet("dead-end");
    else this.coach.explain();
    this.#drawTools();
  }

  #pauseChanged() {
    this.#drawTools();
    // A frame leaves the focus with the page around it, until the player comes in.
    if (window.parent !== window && !document.hasFocus()) return;
    if (this.pause.paused) find("#resume").focus();
    else if (!this.session.outcome) this.stage.focus();
  }

  #refresh() {
    this.stage.draw();
    this.coach.review();
    this.pause.draw();
    this.#drawTools();
    // Looking ahead can take a moment, so the move is shown first.
    requestAnimationFrame(() => setTimeout(() => this.#noticeDeadEnd()));
  }

  /** Say so on coming to a dead end, but not again at each move made within it. */
  #noticeDeadEnd() {
    const { isDeadEnd } = this.session;
    if (isDeadEnd && !this.#wasDeadEnd) openSheet("dead-end");
    this.#wasDeadEnd = isDeadEnd;
  }

  #drawTools() {
    const { game, played, outcome } = this.session;
    const idle = this.pause.paused || Boolean(outcome);
    update(find("#tools"), { hidden: Boolean(outcome) });
    update(find("#panel"), { inert: this.view.reviews ? this.pause.paused : idle });
    update(button("undo"), { disabled: idle || played.undos.length === 0 });
    update(button("redo"), { disabled: idle || played.redos.length === 0 });
    update(button("return"), { disabled: !played.checkpoint });
    update(button("more"), { disabled: idle });
    if (this.hasHints) {
      update(button("hint"), { disabled: idle, class: this.coach.hint ? "is-ready" : null });
      update(find("span", button("hint")), { text: this.coach.hint ? "Do it" : "Hint" });
    }
    update(button("alternate"), {
      disabled: idle,
      hidden: !game.alternate || Boolean(this.view.hidesAlternate),
      "aria-pressed": String(this.#alternate),
    });
    update(find("span", button("alternate")), { text: game.alternate ?? "" });
  }
}
