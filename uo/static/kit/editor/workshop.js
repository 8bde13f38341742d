/** The editor at work: it keeps the board, the tools and the verdict in step with the draft. */

import { Stage } from "../board/stage.js";
import { find, update } from "../lib/dom.js";
import { announce } from "../play/voice.js";
import { Easel } from "./easel.js";
import { Judge } from "./judge.js";
import { awaitVerdict, remark, tellNoVerdict, tellVerdict } from "./report.js";

/** @import { Game, Host } from "../game.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Reply } from "./judge.js" */

const NOTHING_FOUND = { open: [], broken: [], answer: null };

export class Workshop {
  #isAlternate = false;
  #judge = new Judge((reply) => this.#hear(reply));
  /** @type {Reply | null} About the draft as it stands. */
  #reply = null;
  #easel;
  #stage;

  /**
   * @param {Game} game
   * @param {string} title
   * @param {Draft} draft
   */
  constructor(game, title, draft) {
    this.game = game;
    this.title = title;
    this.draft = draft;
    [this.#easel, this.#stage] = this.#setUp();
    this.#catchUp();
    find("#show-answer").addEventListener("change", () => this.#reply && this.#hear(this.#reply));
  }

  /**
   * Change the draft other than by a stroke or a key.
   * @param {(draft: Draft) => void} change
   * @param {string} news For a screen reader.
   */
  edit(change, news) {
    const before = this.draft.clues;
    change(this.draft);
    if (this.draft.clues === before) return;
    announce(news);
    this.#catchUp();
  }

  switchMode() {
    this.#isAlternate = !this.#isAlternate;
    update(find('[data-action="alternate"]'), { "aria-pressed": String(this.#isAlternate) });
  }

  zoomIn() {
    this.#stage.zoomIn();
    this.#stage.focus();
  }

  /** @returns {[Easel, Stage]} */
  #setUp() {
    const { draft, game } = this;
    const nothing = () => {};
    /** @type {Host} */
    const host = {
      options: {},
      aspect: 1,
      state: () => draft.clues,
      alternate: () => this.#isAlternate,
      play: (changes) => {
        const made = draft.play(changes);
        if (made.length === 0) return;
        announce(easel.view.narrate(made, draft.clues));
        this.#catchUp();
      },
      redraw: () => this.#stage.draw(),
      say: remark,
      announce,
      mistake: nothing,
      hint: nothing,
    };
    const easel = new Easel(game, draft.editor, draft.size, host);
    const { panel } = easel.view;
    const label = `Your ${this.title} puzzle, ${draft.size.w} wide and ${draft.size.h} high`;
    find("#panel").replaceChildren(...(panel ? [panel] : []));
    return [easel, new Stage(easel.view, host, { label, isFinished: () => false, announce })];
  }

  #catchUp() {
    const { draft } = this;
    const { editor, size, clues } = draft;
    if (size !== this.#easel.size) {
      const hadFocus = document.activeElement === this.#easel.view.svg;
      this.#stage.remove();
      [this.#easel, this.#stage] = this.#setUp();
      if (hadFocus) this.#stage.focus();
    }
    this.#stage.draw();
    update(find('[data-action="undo"]'), { disabled: !draft.canUndo });
    update(find('[data-action="redo"]'), { disabled: !draft.canRedo });
    const keeping = draft.isKept ? "Kept in this browser" : "Not kept: storage is full or off";
    update(find("#subtitle"), { text: `${size.w}×${size.h} · ${keeping}` });

    const puzzle = editor.puzzleOf(size, clues);
    const lacking = editor.lacks(puzzle);
    this.#reply = null;
    if (lacking) this.#hear({ trouble: lacking });
    else awaitVerdict();
    this.#judge.consider(lacking ? null : puzzle);
  }

  /** @param {Reply} reply */
  #hear(reply) {
    const { draft, game } = this;
    this.#reply = reply;
    if (!reply.verdict) {
      this.#easel.mark(NOTHING_FOUND);
      return tellNoVerdict(reply.trouble);
    }
    const { answers, answer, open_cells: open } = reply.verdict;
    const puzzle = draft.editor.puzzleOf(draft.size, draft.clues);
    const problems = answers === "none" ? game.problems(puzzle, game.blank(puzzle)) : [];
    const showsAnswer = answer && document.querySelector("#show-answer:checked");
    this.#easel.mark({
      open,
      broken: problems.flatMap(({ parts }) => parts),
      answer: showsAnswer ? game.stateOf(puzzle, answer) : null,
    });
    tellVerdict(reply.verdict, problems[0]);
  }
}
