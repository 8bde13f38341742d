/** What is said and lit up about a position: broken rules, hints, and a lesson's steps. */

import { find, html } from "../lib/dom.js";
import { restOf, withoutHalfTaps } from "./held-hint.js";
import { hintFor, lightHint, lightParts } from "./hints.js";
import { changesBetween } from "./history.js";
import { firstStep, lessonHint } from "./lesson-step.js";
import { bringIntoView, say } from "./voice.js";
import { WhatIfPlayer } from "./what-if.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Hint, Host, State } from "../game.js" */
/** @import { Adviser } from "../given/adviser.js" */
/** @import { Session } from "./session.js" */
/** @import { Words } from "./voice.js" */

const NO_HINT = "There is no hint for this position. Try undoing a few moves.";
const THINKING = "Thinking…";

export class Coach {
  /**
   * What is left of the hint on show, which a second press plays.
   * @type {Hint | null}
   */
  hint = null;
  /**
   * What is being said of that hint.
   * @type {Words[]}
   */
  #advice = [];
  /**
   * The board that the adviser is thinking about.
   * @type {State | null}
   */
  #pondered = null;

  /**
   * @param {Session} session
   * @param {Stage} stage
   * @param {Host} host
   * @param {boolean} teaching In a lesson, the next hint is always on show.
   */
  constructor(session, stage, host, teaching) {
    this.session = session;
    this.stage = stage;
    this.host = host;
    this.teaching = teaching;
    this.whatIf = new WhatIfPlayer(stage.view, find("#message"), () => {
      this.review();
      stage.showHint();
    });
  }

  /** Look at the position afresh, after it has changed. */
  review() {
    const { session, stage, teaching } = this;
    this.#dropStaleThought();
    const problems = this.#problems();
    lightParts(
      stage.view,
      "is-broken",
      problems.flatMap((problem) => problem.parts),
    );

    const before = this.hint;
    if (session.outcome) this.hint = null;
    else this.hint = teaching ? lessonHint(session) : restOf(session.hint, session);
    if (teaching && !session.outcome) this.#teach(this.hint);
    else this.#advise(this.hint);

    // A hint about a mistake has said what is wrong already.
    const problem = this.hint?.rule === "mistake" ? undefined : problems.at(0);
    if (this.#advice.length > 0)
      this.#speak(problem && html("b", { class: "problem" }, problem.text));
    else if (this.#pondered) say([THINKING]);
    else say(problem ? [problem.text] : [], problem ? "problem" : null);
    if (this.hint && this.hint.text !== before?.text) stage.showHint();
  }

  /** Explain the next step. Only explaining counts as a hint: making the move is then free. */
  explain() {
    const { game, adviser, state } = this.session;
    if (adviser) this.#consult(adviser);
    else this.#give(hintFor(game, this.session, state) ?? NO_HINT);
  }

  /** @param {Adviser} adviser */
  async #consult(adviser) {
    const { state } = this.session;
    if (this.#pondered === state) return;
    this.#pondered = state;
    say([THINKING]);
    const advice = await adviser
      .advise(state, (changes, after) => this.stage.view.narrate(changes, after))
      .catch((/** @type {Error} */ error) => error.message);
    if (this.#pondered !== state) return;
    this.#pondered = null;
    this.#give(advice);
  }

  /** A hint that is still being worked out is of no use once the board has moved on. */
  #dropStaleThought() {
    const { adviser, outcome, state } = this.session;
    if (!this.#pondered || (!outcome && changesBetween(this.#pondered, state).length === 0)) return;
    this.#pondered = null;
    adviser?.cancel();
  }

  /** @param {Hint | string} advice A hint, or why there is none. */
  #give(advice) {
    if (typeof advice === "string") return say([advice]);
    this.session.takeHint(advice);
    bringIntoView();
  }

  /**
   * Say something in passing, without losing the hint on show.
   * @param {string} text
   */
  remark(text) {
    if (this.#advice.length > 0) this.#speak(html("b", {}, text));
    else say([text]);
  }

  #problems() {
    const { session } = this;
    if (!this.host.options.showErrors || session.outcome) return [];
    return session.game.problems(session.puzzle, withoutHalfTaps(session.hint, session));
  }

  /** @param {Hint | null} hint */
  #advise(hint) {
    this.whatIf.show(hint);
    this.#advice = this.whatIf.words;
  }

  /** @param {Hint | null} hint */
  #teach(hint) {
    const { game, played } = this.session;
    const step = hint && firstStep(hint, this.session);
    // Targets that wait for another gesture stay lit, but only as something to look at.
    const waiting = hint?.targets.filter((part) => !step?.targets.includes(part)) ?? [];
    lightHint(this.stage.view, step && { ...step, reasons: [...step.reasons, ...waiting] });

    const goal = played.log.length === 0 ? [html("b", {}, game.lesson.goal), " "] : [];
    let how = step ? game.lesson.how(step, this.host.options) : "Press “Undo”.";
    // The mode button changes what every gesture does.
    if (this.host.alternate()) how = `Press “${game.alternate}” to switch it off.`;
    this.#advice = [...goal, hint?.text ?? "This leads nowhere.", " ", html("em", {}, how)];
  }

  /** @param {Node} [preface] */
  #speak(preface) {
    say([...(preface ? [preface, " "] : []), ...this.#advice], "hint");
  }
}
