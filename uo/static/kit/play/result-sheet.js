/** The sheet that says how a puzzle went. */

import { keepsake } from "../board/still.js";
import { slotKey } from "../engines/interface.js";
import { find, html, update } from "../lib/dom.js";
import { clockTime, counted, nounFor } from "../lib/words.js";
import { SIGNED_OUT } from "../records/outbox.js";
import { loggedDays, readDayLog } from "../records/solved.js";
import { bestStreak, daysOffIn, streak } from "../scoring/streaks.js";
import { share, signed } from "../web/share.js";
import { openSheet } from "../web/sheets.js";
import { address, isStaticExport, publicAddress, userId } from "../web/site.js";
import { describeChoice, lastingAddress, playAddress } from "./choice.js";
import { heed, postResult, recordEnding } from "./ending.js";
import { placesAmongFriends } from "./friends.js";
import { linksAlongside } from "./greeting.js";
import { nextOffer } from "./offers.js";
import { notesOn } from "./result-notes.js";
import { openReview, openWin } from "./review.js";
import { link, standingNotice } from "./voice.js";

/** @import { Reply } from "../records/outbox.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */
/** @import { Words } from "./voice.js" */

/** Long enough to see the finished board before the sheet covers it. */
export const ADMIRING_MILLISECONDS = 900;

const TITLES = { solved: "Solved", "gave-up": "Given up", lost: "No way through" };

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

  #isWinnable = false;

  /**
   * @param {Choice} choice
   * @param {Session} session
   */
  constructor(choice, session) {
    this.choice = choice;
    this.session = session;
    find("#show-result").addEventListener("click", () => openSheet("result"));
    find("#show-review").addEventListener("click", () => openReview(session));
    find("#show-win").addEventListener("click", () => openWin(choice.name, session));
    find("#share").addEventListener("click", () => share(this.#shareText(), find("#share")));
    session.addEventListener("change", () => this.#draw());
    session.addEventListener("finish", () => this.#present(ADMIRING_MILLISECONDS));
    if (session.outcome) this.#present(0);
  }

  /** Offer the win to watch, but only once a loss is on record. */
  noteWinnable() {
    this.#isWinnable = true;
    this.#draw();
  }

  /** @param {number} delay */
  async #present(delay) {
    const { choice, session } = this;
    if (!session.ending) await recordEnding(choice, session);
    // On a later visit this changes nothing, and brings back the rank as it stands now.
    if (userId && session.ending?.user === userId) this.#post();
    this.#draw();
    // On a phone the sheet covers the board, and the picture is the reward.
    if (choice.gameInfo.hasPictures && session.outcome === "solved") {
      const { game, puzzle, played } = session;
      find("#result-picture").replaceChildren(keepsake(game, puzzle, played.state));
    }
    await this.#offering;
    // Someone who gave up came to see the answer.
    const isStudying = session.outcome === "gave-up" && session.knowsAnswer;
    // A sheet takes the focus, which would scroll another site's page to it as it loads.
    const isUnasked = choice.isEmbedded && delay === 0;
    if (!isStudying && !isUnasked) setTimeout(() => openSheet("result"), delay);
  }

  #post() {
    const { choice, session } = this;
    // A game of cards that was won elsewhere, with no log, has left no answer to post.
    if (session.outcome === "solved" && !session.isSolution) return;
    postResult(choice, session, async (reply) => {
      this.#reply = reply;
      if (reply && reply !== SIGNED_OUT) heed(session, reply);
      this.#draw();
      if (!reply?.ok || !reply.daily) return;
      this.#amongFriends = await placesAmongFriends(choice.gameInfo.slug);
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
    const end = { state: session.state, outcome };
    find("#result-epilogue").textContent = game.epilogue?.(puzzle, session.answer, end) ?? "";
    find("#result-facts").replaceChildren(
      ...this.#facts().map(([figure, name]) => html("li", {}, html("strong", {}, figure), name)),
    );
    const notes = notesOn(choice, session, this.#reply);
    find("#result-notes").replaceChildren(
      ...[...notes, ...this.#amongFriends].map((words) => html("p", {}, ...words)),
    );
    find("#result-links").replaceChildren(...this.#links());
    find("#share").hidden = !solved && choice.day !== null;
    find("#show-review").hidden = !solved || session.played.log.length === 0;
    find("#show-win").hidden = solved || !this.#isWinnable;
    find("#afterwards").hidden = false;
    this.#offering ??= this.#offerNext();
  }

  async #offerNext() {
    const { text, href } = await nextOffer(this.choice);
    for (const next of ["#result-next", "#play-next"]) update(find(next), { text, href });
  }

  /** Give the streaks that this solve has added to, if any. An account's are the referee's word. */
  #streaks() {
    const reply = this.#reply;
    if (reply?.ok && reply.daily) {
      return { inAnyGame: reply.any_streak, current: reply.streak, best: reply.best_streak };
    }
    const { gameInfo, day } = this.choice;
    const { outcome, ending } = this.session;
    if (userId || !day || outcome !== "solved" || !ending?.onTheDay) return null;
    const log = readDayLog();
    const days = Object.keys(log[gameInfo.slug] ?? {});
    const daysOff = daysOffIn(gameInfo.slug);
    return {
      inAnyGame: streak(loggedDays(log), day),
      current: streak(days, day, daysOff),
      best: bestStreak(days, daysOff),
    };
  }

  #facts() {
    const { hints, mistakes } = this.session;
    const facts = [];
    const streaks = this.#streaks();
    if (streaks) {
      const { inAnyGame, current, best } = streaks;
      const record = best > current ? ` (best\u00a0${best})` : "";
      facts.push(
        [String(inAnyGame), "day streak in any game"],
        [String(current), `day streak in ${this.choice.gameInfo.title}${record}`],
      );
    }
    if (this.#reply?.ok && this.#reply.rank) {
      facts.push([`#${this.#reply.rank}`, `of ${this.#reply.field}`]);
    }
    if (hints) facts.push([String(hints), nounFor(hints, "hint")]);
    if (mistakes) facts.push([String(mistakes), nounFor(mistakes, "mistake")]);
    return facts;
  }

  #links() {
    if (this.choice.isEmbedded) return [];
    const { gameInfo, name, day } = this.choice;
    const others = html("button", {}, day ? "Play Endless" : "Other puzzles");
    others.addEventListener("click", () => openSheet("choose"));
    const leaderboard = address(`games/${gameInfo.slug}/boards/`, { day, slot: slotKey(name) });
    const links =
      day && !isStaticExport ? [link("The day’s leaderboard", leaderboard), others] : [others];
    const replay = this.#reply?.ok && this.#reply.replay;
    if (replay)
      links.push(link("Your replay", address(`games/${gameInfo.slug}/replay/${replay}/`)));
    return [...links, ...linksAlongside(this.choice)];
  }

  #shareText() {
    const { choice, session } = this;
    const { emoji, title } = choice.gameInfo;
    const days = this.#streaks()?.current ?? 0;
    const figures = [
      `⏱️ ${clockTime(session.seconds)}${session.ending?.best ? " 🆕" : ""}`,
      session.hints > 0 && `💡 ${counted(session.hints, "hint")}`,
      days > 1 && `🔥 ${days}-day streak in ${title}`,
    ];
    const link = choice.mode === "daily" ? playAddress(choice.gameInfo) : lastingAddress(choice);
    return [
      `${emoji} ${title} · ${describeChoice(choice)}`,
      ...(session.outcome === "solved" ? [figures.filter(Boolean).join(" · ")] : []),
      signed(publicAddress(link)),
    ].join("\n");
  }
}
