/** What is said of the play, on the table and to a screen reader. */

import { counted, listed } from "../../kit/lib/words.js";
import { bowerOf, cardName, sorted, suitName, suitOf } from "./cards.js";
import { nearSeat, teamOf } from "./view.js";

/** @import { Scene } from "./scenes.js" */
/** @import { Deed, Hand, View } from "./view.js" */

/**
 * @param {View} view
 * @param {number} seat
 */
export function nameOf(view, seat) {
  return seat === view.seat ? "You" : (view.seats[seat]?.name ?? "");
}

/**
 * @param {View} view
 * @param {number} team
 */
function teamName(view, team) {
  const seats =
    team === teamOf(nearSeat(view)) ? [nearSeat(view), nearSeat(view) ^ 2] : [team, team + 2];
  return listed(seats.map((seat) => nameOf(view, seat)));
}

/**
 * `jack of diamonds, the left bower`.
 * @param {string} card
 * @param {string | null} trump
 */
export function cardInPlay(card, trump) {
  const bower = bowerOf(card, trump);
  return bower ? `${cardName(card)}, the ${bower}` : cardName(card);
}

/**
 * A bid as it is spoken at the table.
 * @param {Deed} deed
 * @param {Hand} hand
 */
export function bidAloud([seat, action], { dealer }) {
  const [verb, suit] = action.split(" ");
  if (verb === "pass") return "Pass";
  const bid = verb === "call" ? suitName(suit) : seat === dealer ? "I’ll take it" : "Pick it up";
  return action.endsWith("alone") ? `${bid}, alone` : bid;
}

/**
 * An action as something to do, such as `order up hearts`, and as something done.
 * @param {string} action
 * @param {Hand} hand
 */
export function actionInWords(action, { upcard }) {
  const [verb, what] = action.split(" ");
  const alone = action.endsWith("alone") ? " and go alone" : "";
  const wentAlone = alone && " and went alone";
  if (verb === "pass") return { toDo: "pass", done: "passed" };
  if (verb === "order") {
    const suit = suitName(upcard[1]);
    return { toDo: `order up ${suit}${alone}`, done: `ordered up ${suit}${wentAlone}` };
  }
  if (verb === "call") {
    return { toDo: `name ${suitName(what)}${alone}`, done: `named ${suitName(what)}${wentAlone}` };
  }
  const card = what ? `the ${cardName(what)}` : "a card";
  return { toDo: `${verb} ${card}`, done: `${verb}ed ${card}` };
}

/**
 * How a finished hand came out.
 * @param {View} view
 * @param {Hand} hand
 */
export function outcomeOf(view, { maker, tricks, points = [], sitting_out: sittingOut }) {
  if (maker === null) return { title: "All passed", text: "Nobody scores, and the deal moves on." };
  const team = points[0] ? 0 : 1;
  const taken = tricks.filter(({ winner }) => teamOf(winner) === team).length;
  const isMade = team === teamOf(maker);
  const takers = isMade && sittingOut !== null ? nameOf(view, maker) : teamName(view, team);
  const made = taken === tricks.length ? "All five!" : "Made it";
  return {
    title: isMade ? made : "Euchred!",
    text: `${takers} took ${taken} tricks, for ${counted(points[team], "point")}.`,
  };
}

/**
 * How the game came out.
 * @param {View} view
 */
export function resultOf(view) {
  const winner = view.winner ?? 0;
  const score = `${view.score[winner]}–${view.score[1 - winner]}`;
  const isMine = view.seat !== null && teamOf(view.seat) === winner;
  return `${isMine ? "You" : teamName(view, winner)} won, ${score}`;
}

/**
 * Say what has just happened.
 * @param {View} view
 * @param {Scene} scene
 */
export function newsOf(view, { kind, hand, deed, tricks, cards, score, upcard }) {
  if (kind === "deal") {
    const held = cards.length ? ` You hold: ${listed(sorted(cards, null).map(cardName))}.` : "";
    return `${nameOf(view, hand.dealer)} dealt, and turned up the ${cardName(hand.upcard)}.${held}`;
  }
  if (kind === "end") {
    const { title, text } = outcomeOf(view, hand);
    const ours = teamOf(nearSeat(view));
    return `${title} ${text} Us ${score[ours]}, them ${score[1 - ours]}.`;
  }
  if (!deed) return "";
  const news = `${nameOf(view, deed[0])} ${actionInWords(deed[1], hand).done}.`;
  if (kind === "trick")
    return `${news} ${nameOf(view, tricks[tricks.length - 1].winner)} took the trick.`;
  const isTurnedDown = upcard === "down" && deed[0] === hand.dealer;
  return isTurnedDown ? `${news} The card is turned down.` : news;
}

/**
 * Say what the player is to do.
 * @param {Scene} scene
 * @param {string[]} legal
 */
export function promptOf({ hand, trick, trump, cards }, legal) {
  if (legal.includes("order"))
    return `Your bid. Do you want ${suitName(hand.upcard[1])} as trumps?`;
  if (legal.includes("pass")) return "Your bid. Name another suit as trumps, or pass.";
  if (legal[0].startsWith("call")) return "Everyone passed, so you must name trumps.";
  if (legal[0].startsWith("discard"))
    return `You took up the ${cardName(hand.upcard)}. Discard a card.`;
  if (!trick.length) return "Your lead. Play any card.";
  const led = suitOf(trick[0][1], trump);
  const canFollow = cards.some((card) => suitOf(card, trump) === led);
  return canFollow
    ? `Your turn. Follow ${suitName(led)}.`
    : `Your turn. You have no ${suitName(led)}, so play any card.`;
}

/**
 * Say why a card cannot be played on the player's turn.
 * @param {Scene} scene
 * @param {string} card
 */
export function objectionTo({ trick, trump }, card) {
  if (!trump || !trick.length) return "Trumps are not settled yet. Choose your bid first.";
  const led = suitOf(trick[0][1], trump);
  const rule = `You must follow ${suitName(led)}.`;
  const jack = [card, trick[0][1]].find((each) => bowerOf(each, trump) === "left bower");
  return jack
    ? `${rule} The ${cardName(jack)} is the left bower, so it counts as one of the ${suitName(trump)}.`
    : rule;
}
