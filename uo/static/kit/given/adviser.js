/**
 * Hints for a puzzle that was not made here. It may be huge, so deductions run in a worker, and it
 * may have any number of answers, so an entry is only called wrong when there is just one.
 */

import { partChanged } from "../play/held-hint.js";
import { changesBetween, withChanges } from "../play/history.js";
import { Thinker } from "./thinker.js";

/** @import { Change, Game, Hint, State } from "../game.js" */

/**
 * @typedef {"one" | "several" | "none" | "undecided"} Answers
 * @typedef {{puzzle: any, answer: any[], answers: Answers}} Judged `answer` is empty if none is known.
 * @typedef {(changes: Change[], state: State) => string} Narrate
 */

const NO_ANSWER = "This puzzle has no answer, so no hint can help. Check that it was copied right.";
const STUCK = "Our deductions go no further from here.";
const SLOW = "Our deductions found nothing in the time that they had.";

export class Adviser {
  /**
   * @param {string} slug
   * @param {Game} game
   * @param {Judged} judged
   */
  constructor(slug, game, { puzzle, answer, answers }) {
    this.game = game;
    this.puzzle = puzzle;
    this.answer = answer;
    this.answers = answers;
    this.thinker = new Thinker(slug);
  }

  /**
   * The next hint, or else the reason that there is none.
   * @param {State} state
   * @param {Narrate} narrate
   * @returns {Promise<Hint | string>}
   */
  async advise(state, narrate) {
    const { game, puzzle, answer, answers } = this;
    if (answers === "none") return NO_ANSWER;
    const mistake = this.#mistakeIn(state);
    if (mistake && answers === "one") return mistake;
    const isOnCourse = answer.length > 0 && !mistake;
    const [problem] = isOnCourse ? [] : game.problems(puzzle, state);
    if (problem) return mistake ? this.#wayBack(state, problem.text) : problem.text;

    const thought = await this.thinker.deduce(puzzle, state, answers === "one" ? answer : []);
    if (thought.found && isOnCourse) return thought.found;
    if (thought.found) return this.#supposing(thought.found, state);
    const why = thought.isLate ? SLOW : STUCK;
    if (mistake) return this.#wayBack(state, why);
    if (isOnCourse) return this.#gift(state, why, narrate);
    return `${why} We know no answer to this puzzle, so we have no cell to offer.`;
  }

  /** Stop working on a hint that is no longer wanted. Its promise never settles. */
  cancel() {
    this.thinker.stop();
  }

  /** @param {State} state */
  #mistakeIn(state) {
    const { game, puzzle, answer } = this;
    return answer.length > 0 ? game.mistake(puzzle, state, answer) : null;
  }

  /**
   * A deduction is only as sound as the entries that it starts from.
   * @param {Hint} hint
   * @param {State} state
   */
  #supposing(hint, state) {
    const isBlank = changesBetween(this.game.blank(this.puzzle), state).length === 0;
    return isBlank ? hint : { ...hint, text: `If your board is right so far: ${hint.text}` };
  }

  /**
   * Offer one entry of the answer.
   * @param {State} state
   * @param {string} why
   * @param {Narrate} narrate
   */
  #gift(state, why, narrate) {
    const { game, puzzle, answer, answers } = this;
    const entries = changesBetween(game.blank(puzzle), game.stateOf(puzzle, answer));
    const change = entries.find(([index, value]) => state[index] !== value);
    if (!change) return why;
    const whose = answers === "one" ? "the answer" : "one possible answer";
    const move = narrate([change], withChanges(state, [change]));
    return this.#hint("reveal", `${why} Here is a move from ${whose}: “${move}”`, [change]);
  }

  /**
   * Take back all that differs from our answer at once. Left in, the rest would lead astray again.
   * @param {State} state
   * @param {string} why
   */
  #wayBack(state, why) {
    let mended = state;
    for (let wrong = this.#mistakeIn(mended); wrong; wrong = this.#mistakeIn(mended)) {
      mended = withChanges(mended, wrong.changes);
    }
    const text = `${why} Taking back the lit entries leads to an answer that we know, though there may be other ways.`;
    return this.#hint("way-back", text, changesBetween(state, mended));
  }

  /**
   * @param {string} rule
   * @param {string} text
   * @param {Change[]} changes
   * @returns {Hint}
   */
  #hint(rule, text, changes) {
    const targets = changes.map((change) => partChanged(change, this));
    return { rule, text, reasons: [], targets, changes };
  }
}
