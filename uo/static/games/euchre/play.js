/** A game in play: what the table shows and offers at each scene, and what the player's taps do. */

import { find, html, update } from "../../kit/lib/dom.js";
import { capitalised } from "../../kit/lib/words.js";
import { preference, setPreference } from "../../kit/records/preferences.js";
import { openSheet } from "../../kit/web/sheets.js";
import { Company } from "./company.js";
import { Controls } from "./controls.js";
import { drawFelt } from "./felt.js";
import { FAREWELL, ruleFor, whyWon } from "./lesson.js";
import { showLastTrick, showReview } from "./looking-back.js";
import { Pacer } from "./pacing.js";
import { bodyOf, goToTable, onAction, openTable } from "./requests.js";
import { isAloneWithBots, SLUG } from "./view.js";
import {
  actionInWords,
  nameOf,
  newsOf,
  objectionTo,
  outcomeOf,
  promptOf,
  resultOf,
} from "./wording.js";

/** @import { Connection } from "../../kit/tables/connection.js" */
/** @import { Scene } from "./scenes.js" */
/** @import { View } from "./view.js" */

const PREFERENCES = `uo:${SLUG}:preferences`;
const NEWS_KEPT = 8;

export class Play {
  #pacer = new Pacer((scene, isNew) => this.#show(scene, isNew));
  #controls = new Controls(
    (card) => this.#tapCard(card),
    (bid) => this.#act(bid),
  );
  #company = new Company((phrase) => this.#send("say/", { phrase }), announce);
  #isActing = false;
  /** The turn that the prompt speaks of, so that a phrase said meanwhile does not wipe a hint. */
  #prompted = "";

  /**
   * @param {Connection<View>} connection
   * @param {View} view
   */
  constructor(connection, view) {
    this.connection = connection;
    this.view = view;
    onAction("hint", () => this.#hint(""));
    onAction("last-trick", () => showLastTrick(this.view, this.#lastTrick()));
    onAction("review", () => this.#review());
    onAction("onward", () => this.#pacer.release());
    onAction("back", () => this.#send("back/"));
    onAction("rematch", async () => goToTable(await connection.call("rematch/", {})));
    onAction("first-game", () => openTable({ bots: "easy" }));
    for (const id of ["say", "more", "leave"]) onAction(id, () => openSheet(id));
    // The sheet gives the focus back as it closes, which would undo this if it came first.
    onAction("rules", () => setTimeout(() => find("#rules").focus()));

    /** @type {HTMLInputElement} */
    const quick = find("#quick");
    this.#pacer.isQuick = quick.checked = preference(PREFERENCES, "quick") ?? false;
    quick.addEventListener("change", () => {
      this.#pacer.isQuick = quick.checked;
      setPreference(PREFERENCES, "quick", quick.checked);
    });
  }

  /** @param {View} view */
  hear(view) {
    this.view = view;
    this.#pacer.hear(view);
    this.#company.hear(view);
  }

  /** The player acts only on what they have been shown. */
  get #legal() {
    return this.#pacer.isCaughtUp && !this.#isAway ? (this.view.legal ?? []) : [];
  }

  get #isAway() {
    const { seat, seats, over } = this.view;
    return seat !== null && !over && Boolean(seats[seat]?.away);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isNew
   */
  #show(scene, isNew) {
    const { view } = this;
    const legal = this.#legal;
    const isOver = view.over && this.#pacer.isCaughtUp;
    drawFelt(view, scene);
    this.#controls.draw(scene, legal, view.seat === scene.hand.dealer);
    this.#drawOutcome(scene, isOver);
    this.#offer(scene, isOver);
    if (isNew) announce(newsOf(view, scene));
    const moment = [scene.hand.hand_number, legal, this.#isAway, isOver].join();
    if (!isNew && moment === this.#prompted) return;
    this.#prompted = moment;
    this.#controls.suggest(null);
    this.#prompt(scene, isOver);
    this.#controls.bringFocus();
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isOver
   */
  #drawOutcome({ kind, hand }, isOver) {
    const panel = find("#outcome");
    panel.hidden = kind !== "end";
    if (panel.hidden) return;
    const { title, text } = outcomeOf(this.view, hand);
    const isResult = isOver && !this.view.options.guided;
    update(find("h2", panel), { text: isResult ? resultOf(this.view) : title });
    update(find("p", panel), { text });
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isOver
   */
  #offer(scene, isOver) {
    const { view } = this;
    const [isSeated, isAlone] = [view.seat !== null, isAloneWithBots(view)];
    const isBetweenHands = scene.kind === "end" && !isOver;
    const shown = {
      onward: (isBetweenHands || this.#pacer.isHeld) && !this.#isAway,
      back: this.#isAway,
      rematch: isOver && isSeated && !view.options.guided,
      "first-game": isOver && view.options.guided,
      hint: isSeated && isAlone,
      say: isSeated && !isAlone,
      leave: isSeated && !view.over,
    };
    for (const [action, isShown] of Object.entries(shown)) button(action).hidden = !isShown;
    button("onward").textContent = isBetweenHands ? "Next hand" : "Go on";
    button("rematch").textContent = view.rematch && !isAlone ? "Join the rematch" : "Rematch";
    button("hint").disabled = !this.#legal.length;
    button("last-trick").disabled = !this.#lastTrick();
    button("review").disabled = !isSeated || !this.#reviewable();
    update(button("review"), { class: scene.kind === "end" && isSeated && "is-ready" });
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isOver
   */
  #prompt(scene, isOver) {
    const { view } = this;
    const { kind, turn, tricks, sittingOut } = scene;
    const { guided } = view.options;
    if (this.#legal.length) {
      tell(promptOf(scene, this.#legal), "turn");
      if (guided) this.#hint(ruleFor(scene, this.#legal));
    } else if (this.#isAway) {
      tell("Your time ran out, so a bot is playing for you.", "problem");
    } else if (isOver) {
      tell(guided ? FAREWELL : `The game is over. ${resultOf(view)}.`, guided ? "hint" : "turn");
    } else if (kind === "trick") {
      const took = `${nameOf(view, tricks[tricks.length - 1].winner)} took the trick.`;
      tell(guided ? whyWon(view, scene) : took, guided ? "hint" : null);
    } else if (view.seat === null) {
      tell("You are watching this game.");
    } else if (sittingOut === view.seat && kind !== "end") {
      tell("Your partner is going alone, so you sit this hand out.");
    } else {
      const isWaiting = this.#pacer.isCaughtUp && turn !== null;
      tell(isWaiting ? `Waiting for ${nameOf(view, turn)}…` : "");
    }
  }

  /** @param {string} card */
  #tapCard(card) {
    const action = this.#legal.find((each) => each.endsWith(` ${card}`));
    if (action) this.#act(action);
    else if (this.#legal.length) tell(objectionTo(this.#pacer.scene, card), "problem");
  }

  /** @param {string} action */
  async #act(action) {
    if (this.#isActing) return;
    this.#isActing = true;
    this.#pacer.release();
    update(find("#table"), { "aria-busy": "true" });
    await this.#send("act/", { version: this.view.version, action });
    update(find("#table"), { "aria-busy": null });
    this.#isActing = false;
  }

  /**
   * @param {string} path
   * @param {object} [fields]
   */
  async #send(path, fields) {
    bodyOf(await this.connection.send(path, fields));
  }

  /** @param {string} rule To tell first, in the guided hand. */
  async #hint(rule) {
    const { view } = this;
    const hint = bodyOf(await this.connection.call("hint/", {}));
    const isStillWanted =
      this.view.hand_number === view.hand_number &&
      this.view.actions.length === view.actions.length;
    if (!hint || !isStillWanted) return;
    const advice = capitalised(actionInWords(hint.action, view).toDo);
    // A bid's reason is long, and speaks of bowers before the lesson has.
    const reason = rule && view.trump === null ? "" : hint.reason;
    tell(`${rule} ${advice}. ${reason}`.trim(), "hint");
    this.#controls.suggest(hint.action);
    this.#controls.bringFocus();
  }

  #lastTrick() {
    const { tricks } = this.#pacer.scene;
    return tricks[tricks.length - 1];
  }

  /** The number of the last hand that the player has seen to its end, or 0. */
  #reviewable() {
    const { kind, hand } = this.#pacer.scene;
    return hand.hand_number - (kind === "end" ? 0 : 1);
  }

  async #review() {
    const hand = bodyOf(await this.connection.call(`hands/${this.#reviewable()}/`));
    if (hand) showReview(this.view, hand);
  }
}

/**
 * @param {string} action
 * @returns {HTMLButtonElement}
 */
function button(action) {
  return find(`[data-action=${action}]`);
}

/** @param {string} news For a screen reader. */
function announce(news) {
  const log = find("#announcer");
  if (news) log.append(html("p", {}, news));
  if (log.children.length > NEWS_KEPT) log.firstElementChild?.remove();
}

/**
 * Set the line above the hand. One with a tone is meant for the player, and is read out.
 * @param {string} text
 * @param {"turn" | "hint" | "problem" | null} [tone]
 */
function tell(text, tone = null) {
  update(find("#prompt"), { text, "data-tone": tone });
  if (tone) announce(text);
}
