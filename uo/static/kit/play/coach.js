/** What is said and lit up about a position: broken rules, hints, and a lesson's steps. */

import { html } from "../dom.js";
import { hintFor, lightHint, lightParts } from "./hints.js";
import { say } from "./voice.js";

/** @import { Hint, Options, View } from "../game.js" */
/** @import { Session } from "./session.js" */

export class Coach {
  /**
   * The hint on show, which a second press plays.
   * @type {Hint | null}
   */
  hint = null;

  /**
   * @param {Session} session
   * @param {View} view
   * @param {Options} options
   * @param {boolean} teaching In a lesson, the next hint is always on show.
   */
  constructor(session, view, options, teaching) {
    this.session = session;
    this.view = view;
    this.options = options;
    this.teaching = teaching;
  }

  /** Look at the position afresh, after it has changed. */
  review() {
    const { game, puzzle, state, outcome } = this.session;
    const problems = this.options.showErrors && !outcome ? game.problems(puzzle, state) : [];
    const broken = problems.flatMap((problem) => problem.parts);
    lightParts(this.view, "is-broken", broken);
    this.#show(this.teaching && !outcome ? this.#nextHint() : null);
    if (!this.hint)
      say(problems.length ? [problems[0].text] : [], problems.length ? "problem" : null);
  }

  /** Explain the next step. Only explaining counts as a hint: making the move is then free. */
  explain() {
    const hint = this.#nextHint();
    if (!hint) return say(["There is no hint for this position. Try undoing a few moves."]);
    this.session.count("hints");
    this.#show(hint);
  }

  #nextHint() {
    const { game, puzzle, state, answer } = this.session;
    return hintFor(game, { puzzle, answer }, state);
  }

  /** @param {Hint | null} hint */
  #show(hint) {
    this.hint = hint;
    lightHint(this.view, hint);
    if (!hint) return;
    const how = this.teaching ? [" ", html("em", {}, this.session.game.lesson.how(hint))] : [];
    say([hint.text, ...how], "hint");
    this.view.clues?.querySelector(".is-reason, .is-target")?.scrollIntoView({ block: "nearest" });
  }
}
