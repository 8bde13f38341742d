/** What the player acts with: the cards in their hand, and the buttons that bid. */

import { find, findAll, html, update } from "../../kit/lib/dom.js";
import { capitalised } from "../../kit/lib/words.js";
import { isSheetOpen } from "../../kit/web/sheets.js";
import { bowerOf, drawCard, drawSuit, sorted, suitName, suitOf } from "./cards.js";
import { cardInPlay } from "./wording.js";

/** @import { Scene } from "./scenes.js" */

const USABLE = "#choices :is(button, a, input), #hand button";

export class Controls {
  #hand = find("#hand");
  #bids = find("#bids");
  /** @type {HTMLInputElement} */
  #alone = find("#alone");
  /** Whether the last press was a key's or a screen reader's, whose user needs the focus brought. */
  #followsFocus = false;

  /**
   * @param {(card: string) => void} onCard
   * @param {(action: string) => void} onBid
   */
  constructor(onCard, onBid) {
    this.onCard = onCard;
    this.onBid = onBid;
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("click", ({ detail }) => {
      this.#followsFocus = detail === 0;
    });
  }

  /**
   * @param {Scene} scene
   * @param {string[]} legal Empty unless the player is to act on this scene.
   * @param {boolean} isDealer
   */
  draw(scene, legal, isDealer) {
    this.#drawHand(scene, legal);
    this.#drawBids(legal, isDealer);
  }

  /** @param {string | null} action The one to point out, if any. */
  suggest(action) {
    const key = action?.replace(/^(play|discard) | alone$/, "");
    for (const button of findAll("#hand button, #bids button")) {
      update(button, { "data-suggested": button.dataset.key === key });
    }
    if (action) this.#alone.checked = action.endsWith("alone");
  }

  /** Put a keyboard's focus on what can be done next, unless it is busy off the table. */
  bringFocus() {
    const { activeElement: active, body } = document;
    const isFree = active === body || active?.closest(".felt") || (active && !isShown(active));
    if (!this.#followsFocus || !isFree || isSheetOpen()) return;
    const open = usable().filter((control) => control.ariaDisabled !== "true");
    (open.find((control) => "suggested" in control.dataset) ?? open[0])?.focus({
      preventScroll: true,
    });
  }

  /**
   * @param {Scene} scene
   * @param {string[]} legal
   */
  #drawHand({ cards, trump }, legal) {
    const order = sorted(cards, trump);
    for (const button of findAll("button", this.#hand)) {
      if (!order.includes(button.dataset.key ?? "")) button.remove();
    }
    const playable = legal.map((action) => action.split(" ")[1]).filter((it) => cards.includes(it));
    update(this.#hand, { "data-choosing": playable.length > 0 });
    for (const [index, card] of order.entries()) {
      const button = this.#hand.querySelector(`[data-key="${card}"]`) ?? this.#cardButton(card);
      // Moving an element takes the focus from it, so only one that is out of place is moved.
      const there = this.#hand.children[index] ?? null;
      if (there !== button) this.#hand.insertBefore(button, there);
      const isTrump = suitOf(card, trump) === trump;
      const bower = bowerOf(card, trump);
      const name = cardInPlay(card, trump) + (isTrump && !bower ? ", a trump" : "");
      update(find("svg", button), { "aria-label": name });
      update(button, {
        "aria-disabled": String(!playable.includes(card)),
        "data-trump": isTrump && (bower?.split(" ")[0] ?? "trump"),
      });
    }
  }

  /** @param {string} card */
  #cardButton(card) {
    const button = html("button", { "data-key": card }, drawCard(card));
    button.addEventListener("click", () => this.onCard(card));
    return button;
  }

  /**
   * @param {string[]} legal
   * @param {boolean} isDealer
   */
  #drawBids(legal, isDealer) {
    const bids = legal.filter((action) => /^(pass|order|call .)$/.test(action));
    if (this.#bids.dataset.offered === bids.join()) return;
    this.#bids.dataset.offered = bids.join();
    this.#bids.hidden = !bids.length;
    this.#alone.checked = false;
    for (const button of findAll("button", this.#bids)) button.remove();
    this.#bids.prepend(...bids.map((bid) => this.#bidButton(bid, isDealer)));
  }

  /**
   * @param {string} bid
   * @param {boolean} isDealer
   */
  #bidButton(bid, isDealer) {
    const [verb, suit] = bid.split(" ");
    const words = verb === "pass" ? "Pass" : `${isDealer ? "Pick" : "Order"} it up`;
    const attributes = {
      class: "button",
      "data-key": bid,
      "aria-label": suit ? capitalised(suitName(suit)) : null,
    };
    const button = html("button", attributes, suit ? drawSuit(suit) : words);
    button.addEventListener("click", () => {
      this.onBid(verb !== "pass" && this.#alone.checked ? `${bid} alone` : bid);
    });
    return button;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    this.#followsFocus = true;
    if (isSheetOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) {
      const controls = usable();
      const here = controls.findIndex((control) => control.matches(":focus"));
      controls.at(here < 0 ? 0 : (here + step) % controls.length)?.focus();
    } else if (!event.repeat) {
      const tool = findAll("[aria-keyshortcuts]").find(
        (it) => it.ariaKeyShortcuts === event.key.toUpperCase(),
      );
      const target = tool ?? findAll("button", this.#hand)[Number(event.key) - 1];

      if (target && isShown(target)) target.click();
    }
  }
}

function usable() {
  return findAll(USABLE).filter(isShown);
}

/** @param {Element} element */
function isShown(element) {
  return !element.closest("[hidden], dialog:not([open])");
}
