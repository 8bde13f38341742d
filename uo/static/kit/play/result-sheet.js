/** The sheet that says how a puzzle went. */

import { keepsake } from "../board/still.js";
import { shortDay } from "../calendar.js";
import { find, html, update } from "../dom.js";
import { slotKey } from "../engine/interface.js";
import { readDayLog } from "../records.js";
import { share } from "../share.js";
import { openSheet } from "../sheets.js";
import { address, isKeyless, publicAddress, userId } from "../site.js";
import { bestStreak, streak } from "../streaks.js";
import { clockTime, counted } from "../words.js";
import { describeChoice, lastingAddress, playAddress } from "./choice.js";
import { postResult, recordEnding } from "./ending.js";
import { placesAmongFriends } from "./friends.js";
import { nextOffer } from "./offers.js";
import { openReview } from "./review.js";
import { link, standingNotice } from "./voice.js";

/** @import { Reply } from "../outbox.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */
/** @import { Words } from "./voice.js" */

/** Long enough to see the finished board before the sheet covers it. */
const ADMIRING_MILLISECONDS = 900;

const TITLES = { solved: "Solved", "gave-up": "Given up", lost: "No way through" };

/** @type {Record<string, string>} */
const TIMING_NOTES = {
  untimed: "It counts, but its time could not be verified.",
  unranked: "It counts, but with no time or rating, since you had been shown this puzzle.",
  held: "That was remarkably fast. The time will join the boards once staff have seen it.",
};

export class ResultSheet {
  /**
   * Undefined until the first try at sending has come back.
   * @type {Reply | undefined}
   */
  #reply;

  /** @type {Promise<void> | undefined} */
  #offering;

  /** @type {Words[][]} */
  #amongFriends = [];

  /**
   * @param {Choice} choice
   * @param {Session} session
   */
  constructor(choice, session) {
    this.choice = choice;
    this.session = session;
    find("#show-result").addEventListener("click", () => openSheet("result"));
    find("#show-review").addEventListener("click", () => openReview(session));
    find("#share").addEventListener("click", () => share(this.#shareText(), find("#share")));
    session.addEventListener("change", () => this.#draw());
    session.addEventListener("finish", () => this.#present(ADMIRING_MILLISECONDS));
    if (session.outcome) this.#present(0);
  }

  /** @param {number} delay */
  async #present(delay) {
    const { choice, session } = this;
    if (!session.ending) await recordEnding(choice, session);
    // On a later visit this changes nothing, and brings back the rank as it stands now.
    if (userId && session.ending?.user === userId) this.#post();
    this.#draw();
    // On a phone the sheet covers the board, and the picture is the reward.
    if (choice.declared.source === "pictures" && session.outcome === "solved") {
      const { game, puzzle, played } = session;
      find("#result-picture").replaceChildren(keepsake(game, puzzle, played.state));
    }
    await this.#offering;
    // Someone who gave up came to see the answer.
    const isStudying = session.outcome === "gave-up" && session.knowsAnswer;
    if (!isStudying) setTimeout(() => openSheet("result"), delay);
  }

  #post() {
    postResult(this.choice, this.session, async (reply) => {
      this.#reply = reply;
      this.#draw();
      if (!reply?.ok || !reply.daily) return;
      this.#amongFriends = await placesAmongFriends(this.choice.declared.slug);
      this.#draw();
    });
  }

  #draw() {
    const { choice, session } = this;
    const { outcome, ending, game, puzzle } = session;
    if (!outcome || !ending) return;
    const solved = outcome === "solved";
    const caption = game.caption?.(puzzle);
    const verdict = solved ? `Solved in ${clockTime(session.seconds)}.` : `${TITLES[outcome]}.`;
    standingNotice(...(caption ? [html("strong", {}, caption), " · "] : []), verdict);

    find("#result-title").textContent = solved && ending.best ? "A new best" : TITLES[outcome];
    find("#result-time").textContent = solved ? clockTime(session.seconds) : "";
    find("#result-about").textContent = [caption, describeChoice(choice)]
      .filter(Boolean)
      .join(" · ");
    find("#result-epilogue").textContent = game.epilogue?.(puzzle, session.answer) ?? "";
    find("#result-facts").replaceChildren(
      ...this.#facts().map(([figure, name]) => html("li", {}, html("strong", {}, figure), name)),
    );
    find("#result-notes").replaceChildren(...this.#notes().map((words) => html("p", {}, ...words)));
    find("#result-links").replaceChildren(...this.#links());
    find("#share").hidden = !solved && choice.day !== null;
    find("#show-review").hidden = !solved || session.played.log.length === 0;
    find("#afterwards").hidden = false;
    this.#offering ??= this.#offerNext();
  }

  async #offerNext() {
    const { text, href } = await nextOffer(this.choice);
    for (const next of ["#result-next", "#play-next"]) update(find(next), { text, href });
  }

  /** Whether it counts as the day's: the referee's word, or else this browser's. */
  get #isDaily() {
    if (this.#reply?.ok) return this.#reply.daily;
    return this.session.outcome === "solved" && Boolean(this.session.ending?.onTheDay);
  }

  /** The browser may know of days that the server does not, from before signing up. */
  #streaks() {
    const days = Object.keys(readDayLog()[this.choice.declared.slug] ?? {});
    const verdict = this.#reply?.ok ? this.#reply : null;
    return {
      current: Math.max(this.choice.day ? streak(days, this.choice.day) : 0, verdict?.streak ?? 0),
      best: Math.max(bestStreak(days), verdict?.best_streak ?? 0),
    };
  }

  #facts() {
    const { hints, mistakes } = this.session;
    const facts = [];
    if (this.#isDaily) {
      const { current, best } = this.#streaks();
      facts.push([String(current), "day streak"], [String(best), "best streak"]);
    }
    if (this.#reply?.ok && this.#reply.rank) {
      facts.push([`#${this.#reply.rank}`, `of ${this.#reply.field}`]);
    }
    if (hints) facts.push([String(hints), hints === 1 ? "hint" : "hints"]);
    if (mistakes) facts.push([String(mistakes), mistakes === 1 ? "mistake" : "mistakes"]);
    return facts;
  }

  /** @returns {Words[][]} */
  #notes() {
    const { declared, mode, day } = this.choice;
    const solved = this.session.outcome === "solved";
    const notes = [this.#accountNote(), ...this.#amongFriends];
    if (solved && day && mode === "daily" && !this.#isDaily && !this.#isOverruled) {
      notes.unshift([
        `The day turned first, so this is a late solve of ${shortDay(day)}, off its ${isKeyless ? "" : "board and "}streak. `,
        link("Today’s puzzle is waiting.", playAddress(declared)),
      ]);
    }
    return notes.filter((words) => words.length > 0);
  }

  /** Whether the referee holds an earlier, different result for this puzzle. */
  get #isOverruled() {
    const { outcome, seconds } = this.session;
    const reply = this.#reply;
    return reply?.ok && (reply.outcome !== outcome || reply.seconds !== seconds);
  }

  /** @returns {Words[]} */
  #accountNote() {
    const { outcome, ending } = this.session;
    const reply = this.#reply;
    if (reply === null) return ["Not sent yet. It is kept here, and will go as soon as it can."];
    if (reply && !reply.ok) return [`The site could not accept this result. ${reply.error}`];
    if (this.#isOverruled) return ["You had finished this puzzle before, and that result stands."];
    if (outcome !== "solved" || !ending) return [];
    if (reply) return reply.timing in TIMING_NOTES ? [TIMING_NOTES[reply.timing]] : [];
    if (ending.user !== null || isKeyless) return [];
    if (userId) {
      const claim = html("button", { class: "button" }, "Add this solve to my account");
      claim.addEventListener("click", () => {
        this.session.noteEnding({ ...ending, user: userId });
        this.#post();
      });
      return [claim];
    }
    const { pathname, search } = new URL(lastingAddress(this.choice));
    const signIn = link("Sign in", address("accounts/login/", { next: pathname + search }));
    return [signIn, " to put this on the boards, and keep it on every device."];
  }

  #links() {
    const { declared, name, day } = this.choice;
    const others = html("button", {}, day ? "Play Endless" : "Other puzzles");
    others.addEventListener("click", () => openSheet("choose"));
    const board = address(`games/${declared.slug}/boards/`, { day, slot: slotKey(name) });
    const links = day && !isKeyless ? [link("The day’s board", board), others] : [others];
    const replay = this.#reply?.ok && this.#reply.replay;
    if (replay)
      links.push(link("Your replay", address(`games/${declared.slug}/replay/${replay}/`)));
    return links;
  }

  #shareText() {
    const { choice, session } = this;
    const { emoji, title } = choice.declared;
    const days = this.#isDaily ? this.#streaks().current : 0;
    const figures = [
      `⏱️ ${clockTime(session.seconds)}${session.ending?.best ? " 🆕" : ""}`,
      session.hints > 0 && `💡 ${counted(session.hints, "hint")}`,
      days > 1 && `🔥 ${days}-day streak`,
    ];
    return [
      `${emoji} ${title} · ${describeChoice(choice)}`,
      ...(session.outcome === "solved" ? [figures.filter(Boolean).join(" · ")] : []),
      publicAddress(
        choice.mode === "daily" ? playAddress(choice.declared) : lastingAddress(choice),
      ),
    ].join("\n");
  }
}
