/** The sheets that look back: at the last trick, and at a whole hand. */

import { find, html } from "../../kit/lib/dom.js";
import { capitalised } from "../../kit/lib/words.js";
import { openSheet } from "../../kit/web/sheets.js";
import { cardName, drawCard, sorted } from "./cards.js";
import { nearSeat, SEATS } from "./view.js";
import { actionInWords, nameOf, outcomeOf } from "./wording.js";

/** @import { Hand, Trick, View } from "./view.js" */

/** @typedef {{place: number, taken: string, action: string, reason: string}} Difference */

/**
 * @param {View} view
 * @param {Trick} trick
 */
function drawTrick(view, { cards, winner }) {
  const plays = cards.map(([seat, card]) => {
    const took = seat === winner ? [html("span", { class: "unseen" }, " took it")] : [];
    const name = html("span", {}, nameOf(view, seat), ...took);
    return html("li", { "data-wins": seat === winner }, drawCard(card), name);
  });
  return html("ol", { class: "trick-row" }, ...plays);
}

/**
 * @param {View} view
 * @param {Trick} trick
 */
export function showLastTrick(view, trick) {
  const [leader, winner] = [trick.cards[0][0], trick.winner].map((seat) => nameOf(view, seat));
  const caption = html("p", {}, `${leader} led. ${winner} took it.`);
  find("#last-trick .card-board").replaceChildren(drawTrick(view, trick), caption);
  openSheet("last-trick");
}

/**
 * @param {View} view
 * @param {Hand & {hands: string[][], differences: Difference[]}} hand
 */
export function showReview(view, hand) {
  const making = hand.actions.find(([, action]) => action !== "pass");
  const story = [
    `${nameOf(view, hand.dealer)} turned up the ${cardName(hand.upcard)}.`,
    making && `${nameOf(view, making[0])} ${actionInWords(making[1], hand).done}.`,
    outcomeOf(view, hand).text,
  ];
  const dealt = hand.hands.map((_, offset) => {
    const seat = (nearSeat(view) + offset) % SEATS;
    const cards = sorted(hand.hands[seat], hand.trump).map(drawCard);
    return html("li", {}, html("span", {}, nameOf(view, seat)), ...cards);
  });
  const agreement = html("li", {}, "The strong bot would have chosen just as you did.");
  const differences = hand.differences.map((each) => drawDifference(hand, each));
  find("#review-story").textContent = story.filter(Boolean).join(" ");
  find("#review-hands").replaceChildren(...dealt);
  find("#review-choices").replaceChildren(...(differences.length ? differences : [agreement]));
  find("#review-tricks").replaceChildren(...hand.tricks.map((trick) => drawTrick(view, trick)));
  find("#review details").hidden = !hand.tricks.length;
  openSheet("review");
}

/**
 * @param {Hand} hand
 * @param {Difference} difference
 */
function drawDifference(hand, { taken, action, reason }) {
  const [verb, card] = taken.split(" ");
  const trick = hand.tricks.findIndex(({ cards }) => cards.some(([, each]) => each === card));
  const when = { play: `trick ${trick + 1}`, discard: "discard" }[verb] ?? "bid";
  const [done, advised] = [actionInWords(taken, hand).done, actionInWords(action, hand).toDo];
  return html(
    "li",
    {},
    html("strong", {}, `${capitalised(when)}: `),
    `you ${done}. The strong bot would ${advised}. `,
    html("span", { class: "aside" }, reason),
  );
}
