/** Which move a tap, a drag or a key asks for. It may be one that the rules refuse. */

import { distance } from "../../kit/board/path.js";
import { likeliestMove } from "./moves.js";
import { FIRST_COLUMN, FOUNDATIONS, homeOf, STOCK, TURN } from "./position.js";
import { fault, liftable } from "./rules.js";
import { cardName } from "./wording.js";

/** @import { Stroke } from "../../kit/game.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Move, Position } from "./position.js" */
/** @import { Lifted } from "./spread.js" */

/** @typedef {Move | string | null} Wish A move, or why there is none, or nothing at all. */

/** In card widths. A hurried tap slides a little. */
const TAP_WANDER = 0.2;

/** The keys that name the columns, from the left. */
const COLUMN_KEYS = [..."1234567890"];

/** @param {Stroke} stroke */
export function isTap({ path }) {
  return path.every((point) => distance(point, path[0]) < TAP_WANDER);
}

/**
 * The cards that a stroke is carrying.
 * @param {Layout} layout
 * @param {Position} position
 * @param {Stroke} stroke
 * @returns {Lifted | null}
 */
export function liftedBy(layout, position, { path }) {
  const [first, last] = [path[0], path[path.length - 1]];
  const held = layout.cardsAt(position, first);
  if (!held?.cards || held.cards > liftable(position, held.pile) || first === last) return null;
  return { ...held, by: { x: last.x - first.x, y: last.y - first.y } };
}

/**
 * The move if carried cards were let go: to any pile they touch that takes them. All the
 * foundations stand for the card's own.
 * @param {Layout} layout
 * @param {Position} position
 * @param {Lifted} lifted
 * @returns {Move | null}
 */
export function dropOf(layout, position, { pile, cards, by }) {
  const { x, y } = layout.boxOf(position, pile, cards);
  const home = homeOf(position.card(pile, cards));
  const targets = layout
    .pilesUnder({ x: x + by.x, y: y + by.y })
    .map((target) => (FOUNDATIONS.includes(target) ? home : target));
  if (targets.length === 0 || targets[0] === pile) return null;
  const target = targets.find((each) => !fault(position, [pile, each, cards])) ?? targets[0];
  return [pile, target, cards];
}

/**
 * @param {Layout} layout
 * @param {Position} position
 * @param {Stroke} stroke
 * @returns {Wish}
 */
export function wishOfStroke(layout, position, stroke) {
  const held = layout.cardsAt(position, stroke.path[0]);
  if (held?.pile === STOCK) return TURN;
  if (!held?.cards) return null;
  const { pile, cards } = held;
  if (cards > position.count([pile]) - position.hidden[pile]) return null;
  const card = position.card(pile, cards);
  if (cards > liftable(position, pile)) return [pile, pile, cards];
  const lifted = isTap(stroke) ? null : liftedBy(layout, position, stroke);
  if (lifted) return dropOf(layout, position, lifted);
  if (stroke.alternate && position.variant.family !== "spider") return [pile, homeOf(card), cards];
  return likeliestMove(position, pile, cards) ?? `The ${cardName(card)} has nowhere to go.`;
}

/**
 * D turns the stock. A digit sends that column the cursor's cards, or more of their run if it must.
 * @param {Position} position
 * @param {string} key
 * @param {{pile: number, cards: number}} cursor
 * @returns {Wish}
 */
export function wishOfKey(position, key, { pile, cards }) {
  if (key.toLowerCase() === "d" && position.variant.family !== "freecell") return TURN;
  const target = FIRST_COLUMN + COLUMN_KEYS.indexOf(key);
  if (!position.columns.includes(target)) return null;
  if (liftable(position, pile) === 0) return "There is no card here to move.";
  for (let more = cards; more <= liftable(position, pile); more++) {
    if (!fault(position, [pile, target, more])) return [pile, target, more];
  }
  return [pile, target, cards];
}
