/** Drawing a scene: the score, trumps, the four players, and the cards between them. */

import { find, findAll, html, update } from "../../kit/lib/dom.js";
import { capitalised, counted } from "../../kit/lib/words.js";
import { cardName, drawCard, drawSuit, suitName } from "./cards.js";
import { nearSeat, SEATS, sideOf, teamOf } from "./view.js";
import { bidAloud, nameOf } from "./wording.js";

/** @import { Scene } from "./scenes.js" */
/** @import { Deed, View } from "./view.js" */

/**
 * @param {View} view
 * @param {number} seat
 */
export const placeOf = (view, seat) => find(`.player[data-side=${sideOf(view, seat)}]`);

/**
 * @param {View} view
 * @param {Scene} scene
 */
export function drawFelt(view, scene) {
  drawScore(view, scene);
  drawTrump(view, scene);
  for (let seat = 0; seat < SEATS; seat++) drawPlayer(view, scene, seat);
  drawUpcard(scene);
  drawTrick(view, scene);
}

/**
 * @param {View} view
 * @param {Scene} scene
 */
function drawScore(view, { score, tricks }) {
  for (const [offset, side] of findAll(".team").entries()) {
    const team = teamOf(nearSeat(view) + offset);
    const taken = tricks.filter(({ winner }) => teamOf(winner) === team).length;
    update(find(".points", side), { text: score[team] });
    update(find(".goal", side), { text: `/ ${view.options.game_points}` });
    update(find(".tricks", side), { "aria-label": counted(taken, "trick") });
    for (const [index, mark] of findAll(".tricks > *", side).entries()) {
      update(mark, { "data-taken": index < taken });
    }
  }
}

/**
 * @param {View} view
 * @param {Scene} scene
 */
function drawTrump(view, { trump, maker, sittingOut }) {
  const badge = find("#trump");
  if (badge.dataset.suit !== (trump ?? "")) {
    badge.dataset.suit = trump ?? "";
    find("strong", badge).replaceChildren(
      ...(trump ? [drawSuit(trump), capitalised(suitName(trump))] : ["No trumps yet"]),
    );
  }
  const name = maker === view.seat ? "you" : nameOf(view, maker ?? 0);
  const madeBy = sittingOut === null ? `made by ${name}` : `${name}, alone`;
  update(find("small", badge), { text: maker === null ? "" : madeBy });
}

/**
 * @param {View} view
 * @param {Scene} scene
 * @param {number} seat
 */
function drawPlayer(view, { hand, turn, bids, maker, sittingOut }, seat) {
  const place = placeOf(view, seat);
  const bid = bids[seat];
  update(place, { "data-turn": seat === turn, "data-out": seat === sittingOut });
  update(find(".name", place), { text: nameOf(view, seat) });
  update(find(".bid", place), { text: bid && capitalised(bidAloud([seat, bid], hand)) });
  const tags = {
    dealer: seat === hand.dealer,
    maker: seat === maker,
    out: seat === sittingOut,
    away: view.seats[seat]?.away,
  };
  for (const [tag, isOn] of Object.entries(tags)) find(`[data-tag=${tag}]`, place).hidden = !isOn;
}

/** @param {Scene} scene */
function drawUpcard({ hand, upcard }) {
  const pile = find("#upcard");
  if (pile.querySelector("svg")?.dataset.card !== hand.upcard)
    pile.replaceChildren(drawCard(hand.upcard));
  pile.hidden = upcard === "gone";
  update(find("svg", pile), {
    "data-face-up": upcard === "up",
    "aria-label": `Turned ${upcard}: the ${cardName(hand.upcard)}`,
  });
}

/**
 * A card that is already on the table is left alone, so that only a new one flies in.
 * @param {View} view
 * @param {Scene} scene
 */
function drawTrick(view, { kind, trick, tricks }) {
  const pile = find("#trick");
  const taker =
    kind === "trick" || kind === "gathered" ? sideOf(view, tricks[tricks.length - 1].winner) : null;
  update(pile, { "data-gathered-by": kind === "gathered" && taker });
  if (kind === "gathered") return;
  const lying = findAll("svg", pile);
  const isSameTrick = lying.every((card, index) => card.dataset.card === trick[index]?.[1]);
  if (!isSameTrick) pile.replaceChildren();
  pile.append(...trick.slice(pile.children.length).map((play) => drawPlay(view, play)));
  for (const play of findAll(".played", pile))
    update(play, { "data-wins": play.dataset.side === taker });
}

/**
 * @param {View} view
 * @param {Deed} play
 */
function drawPlay(view, [seat, card]) {
  const player = html("span", { class: "unseen" }, `${nameOf(view, seat)}:`);
  return html("div", { class: "played", "data-side": sideOf(view, seat) }, player, drawCard(card));
}
