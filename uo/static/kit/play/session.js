/** One go at one puzzle: its moves, its time and how it ended. It knows nothing of the page. */

import * as storage from "../lib/storage.js";
import { FORMAT, loadSave } from "../records/saves.js";
import { userId } from "../web/site.js";
import { hold, isRepeat, restOf } from "./held-hint.js";
import { History } from "./history.js";
import { Timer } from "./timer.js";

/** @import { Change, Game, Hint } from "../game.js" */
/** @import { Ending, Outcome, Save } from "../records/saves.js" */
/** @import { Advised } from "./hints.js" */

/**
 * Fires `change` when anything but the time has changed, and `finish` once, at the last move.
 * `saved` follows each save, and `unsaved` says that storage would not take it.
 */
export class Session extends EventTarget {
  timer = new Timer();
  hints = 0;
  mistakes = 0;
  /**
   * The last hint given.
   * @type {import("./held-hint.js").HeldHint | null}
   */
  hint = null;
  /** @type {Outcome | null} */
  outcome = null;
  /** @type {Ending | null} */
  ending = null;
  /** @type {import("../records/saves.js").Bookmark | undefined} */
  bookmark;
  #revision = 0;
  #checkpointsSet = 0;
  /** @type {string[]} */
  #wrongMoves = [];
  /** @type {string | null | undefined} The text of the last save made here. */
  #ownSave;

  /**
   * @param {Game} game
   * @param {Advised} made
   * @param {string | null} key Where it is saved. Null for a lesson, which is not.
   */
  constructor(game, { puzzle, answer, adviser }, key) {
    super();
    this.game = game;
    this.puzzle = puzzle;
    this.answer = answer;
    this.adviser = adviser;
    this.key = key;
    this.history = new History(game.blank(puzzle), () => this.timer.milliseconds);
    this.catchUp();
  }

  get played() {
    return this.history.played;
  }

  get state() {
    return this.played.state;
  }

  get knowsAnswer() {
    return this.answer.length > 0;
  }

  get isSolution() {
    const { game, puzzle } = this;
    return game.check(puzzle, game.answerOf(puzzle, this.state)) === null;
  }

  get isDeadEnd() {
    return !this.outcome && Boolean(this.game.isDeadEnd?.(this.puzzle, this.state));
  }

  get seconds() {
    return Math.floor(this.timer.milliseconds / 1000);
  }

  /** @param {Change[]} changes */
  play(changes) {
    return this.#move(() => this.history.play(changes));
  }

  undo() {
    return this.#move(() => this.history.undo());
  }

  redo() {
    return this.#move(() => this.history.redo());
  }

  restart() {
    return this.#move(() => this.history.goTo(this.game.blank(this.puzzle)));
  }

  returnToCheckpoint() {
    return this.#move(() => this.history.goTo(this.played.checkpoint ?? this.state));
  }

  setCheckpoint() {
    if (!this.#mayChange()) return;
    this.played.checkpoint = this.state;
    this.#checkpointsSet++;
    this.#changed();
  }

  /** @param {Hint} hint */
  takeHint(hint) {
    if (!this.#mayChange()) return;
    if (!isRepeat(hint, this.hint)) this.hints++;
    this.hint = hold(hint, this.state);
    this.#changed();
  }

  /**
   * Count a wrong move, unless it has been tried before.
   * @param {string} name
   */
  countWrongMove(name) {
    if (!this.#mayChange() || this.#wrongMoves.includes(name)) return;
    this.#wrongMoves.push(name);
    this.mistakes++;
    this.#changed();
  }

  giveUp() {
    if (!this.#mayChange()) return;
    const outcome = this.isDeadEnd ? "lost" : "gave-up";
    if (this.knowsAnswer) this.played.state = this.game.stateOf(this.puzzle, this.answer);
    this.#finish(outcome, this.timer.milliseconds);
  }

  /**
   * End with a result that the account already has.
   * @param {Pick<Save, "state" | "log" | "hints" | "mistakes" | "milliseconds"> & {outcome: Outcome}} end
   * @param {boolean} onTheDay
   */
  endAsElsewhere({ state, log, hints, mistakes, milliseconds, outcome }, onTheDay) {
    Object.assign(this.played, { state, log });
    Object.assign(this, { hints, mistakes });
    this.ending = { onTheDay, best: false, user: userId, isFromResult: true };
    this.#finish(outcome, milliseconds);
  }

  /** @param {Ending} ending */
  noteEnding(ending) {
    this.catchUp();
    this.ending = ending;
    this.#changed();
  }

  /** Take over a newer save, such as another tab's, and tell whether there was one. */
  catchUp() {
    if (this.key && storage.textAt(this.key) === this.#ownSave) return false;
    const length = this.game.stateGrows ? undefined : this.state.length;
    const save = this.key ? loadSave(this.key, length) : null;
    // Two tabs can stand at one revision, and the one that was left sooner has the shorter time.
    if (save && !this.outcome) this.timer.advanceTo(save.milliseconds);
    if (!save || save.revision <= this.#revision) return false;
    const { state, undos, redos, checkpoint, log } = save;
    this.history.played = { state, undos, redos, checkpoint, log };
    this.#checkpointsSet = save.checkpointsSet ?? 0;
    this.hints = save.hints;
    this.hint = save.hint ?? null;
    this.mistakes = save.mistakes;
    this.#wrongMoves = save.wrongMoves ?? [];
    this.outcome = save.outcome;
    this.ending = save.ending;
    this.#revision = save.revision;
    if (save.outcome) {
      this.timer.stop();
      this.timer.milliseconds = save.milliseconds;
    }
    this.dispatchEvent(new Event("change"));
    return true;
  }

  /** Keep the time spent thinking since the last move. */
  saveTime() {
    if (!this.#mayChange()) return;
    this.#revision ||= 1;
    this.#save();
  }

  /** A move made on a board that was out of date is dropped, and the board catches up. */
  #mayChange() {
    return !this.catchUp() && !this.outcome;
  }

  /** @param {() => Change[]} step */
  #move(step) {
    const made = this.#mayChange() ? step() : [];
    if (made.length === 0) return made;
    if (this.hint && !restOf(this.hint, this)) this.hint.isOpen = false;
    if (this.isSolution) this.#finish("solved", this.played.log.at(-1)?.[0] ?? 0);
    else this.#changed();
    return made;
  }

  /**
   * @param {Outcome} outcome
   * @param {number} milliseconds
   */
  #finish(outcome, milliseconds) {
    this.timer.stop();
    this.timer.milliseconds = milliseconds;
    this.outcome = outcome;
    this.hint = null;
    Object.assign(this.played, { undos: [], redos: [], checkpoint: null });
    this.#changed();
    this.dispatchEvent(new Event("finish"));
  }

  #changed() {
    this.#revision++;
    this.#save();
    this.dispatchEvent(new Event("change"));
  }

  #save() {
    if (!this.key) return;
    /** @type {Save} */
    const save = {
      ...this.played,
      format: FORMAT,
      revision: this.#revision,
      at: Date.now(),
      milliseconds: this.timer.milliseconds,
      checkpointsSet: this.#checkpointsSet,
      hints: this.hints,
      hint: this.hint,
      mistakes: this.mistakes,
      wrongMoves: this.#wrongMoves,
      outcome: this.outcome,
      ending: this.ending,
      player: userId,
      bookmark: this.bookmark,
    };
    const isKept = storage.write(this.key, save);
    this.#ownSave = storage.textAt(this.key);
    if (!isKept) this.dispatchEvent(new Event("unsaved"));
    this.dispatchEvent(new Event("saved"));
  }
}
