/** The guided hand: each rule is told when it first matters. */

import { bowerOf, cardName, suitName, suitOf } from "./cards.js";
import { nameOf } from "./wording.js";

/** @import { Scene } from "./scenes.js" */
/** @import { View } from "./view.js" */

export const FAREWELL =
  "That is all of Euchre. The side that names trumps scores 1 for three tricks and 2 for all five. With fewer than three, the other side scores 2.";

/**
 * The rule to tell before the player's turn, if this turn brings a new one.
 * @param {Scene} scene
 * @param {string[]} legal
 */
export function ruleFor({ hand, trump, trick, tricks }, legal) {
  if (legal.includes("order")) {
    const suit = suitName(hand.upcard[1]);
    return `Your partner sits opposite. The side that chooses trumps must take three of the five tricks, and you are strong in ${suit}.`;
  }
  if (!trump) return "The card was turned down, so any other suit may be named.";
  if (legal[0].startsWith("discard"))
    return "The dealer takes the card that was turned up, and discards one.";
  if (!tricks.length) {
    return `The jack of ${suitName(trump)} is the top trump. Next is the other jack of its colour, then the ace.`;
  }
  if (tricks.length > 1) return "";
  return trick.length
    ? "Follow the suit that was led if you can."
    : "Whoever takes a trick leads to the next.";
}

/**
 * Say why the trick on the table was won.
 * @param {View} view
 * @param {Scene} scene
 */
export function whyWon(view, { trick, tricks, trump }) {
  const { winner } = tricks[tricks.length - 1];
  const [, card] = trick.find(([seat]) => seat === winner) ?? trick[0];
  const took = `${nameOf(view, winner)} took it with the ${cardName(card)}`;
  const bower = bowerOf(card, trump);
  if (bower === "right bower") return `${took}: the right bower, which nothing beats.`;
  if (bower) return `${took}: the left bower, which is the second highest trump.`;
  if (card[1] !== trump) return `${took}, the highest of the suit that was led.`;
  const wasLed = suitOf(trick[0][1], trump) === trump;
  return wasLed ? `${took}, the highest trump played.` : `${took}. A trump beats any other suit.`;
}
