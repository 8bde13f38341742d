/** A hand cut into the moments that are shown one after another. The server has judged them all. */

import { SEATS } from "./view.js";

/** @import { Deed, Hand, Trick, View } from "./view.js" */

/**
 * @typedef {object} Scene
 * @property {"deal" | "bid" | "discard" | "play" | "trick" | "gathered" | "end"} kind What has just
 *   happened. A `trick` is the play that completes one, and then it is `gathered`.
 * @property {Hand} hand
 * @property {Deed | null} deed
 * @property {number | null} turn
 * @property {string[]} cards The seat's own.
 * @property {(string | null)[]} bids Each seat's in this round of bidding.
 * @property {"up" | "down" | "gone"} upcard
 * @property {string | null} trump
 * @property {number | null} maker
 * @property {number | null} sittingOut
 * @property {Deed[]} trick The cards on the table.
 * @property {Trick[]} tricks Those that have been won.
 * @property {number[]} score
 */

const NO_BIDS = Array(SEATS).fill(null);

/**
 * @param {View} view
 * @param {Hand} hand The view itself, or a finished hand.
 */
function cardsDealt({ seat, hand: held = [] }, hand) {
  if (seat === null) return [];
  if (hand.hands) return hand.hands[seat];
  const parted = hand.actions
    .filter(([actor, action]) => actor === seat && /^(play|discard) /.test(action))
    .map(([, action]) => action.split(" ")[1]);
  return [...held, ...parted].filter((card) => card !== hand.upcard);
}

/**
 * List a hand's scenes so far. A later view of the same hand only adds to the list.
 * @param {View} view
 * @param {Hand} hand The view itself, or a finished hand.
 * @returns {Scene[]}
 */
export function scenesOf(view, hand) {
  const { actions, points, score } = hand;
  const turnAt = (/** @type {number} */ place) =>
    actions[place]?.[0] ?? (points ? null : view.turn);
  /** @type {Scene} */
  let scene = {
    kind: "deal",
    hand,
    deed: null,
    turn: turnAt(0),
    cards: cardsDealt(view, hand),
    bids: NO_BIDS,
    upcard: "up",
    trump: null,
    maker: null,
    sittingOut: null,
    trick: [],
    tricks: [],
    score: score.map((total, team) => total - (points?.[team] ?? 0)),
  };
  const scenes = [scene];
  for (const [place, deed] of actions.entries()) {
    const turn = turnAt(place + 1);
    scene = { ...scene, deed, turn, ...changesBy(deed, scene, view.seat) };
    if (scene.kind === "trick") {
      scenes.push({ ...scene, turn: null });
      scene = { ...scene, kind: "gathered", deed: null, trick: [] };
    }
    scenes.push(scene);
  }
  if (points)
    scenes.push({ ...scene, kind: "end", deed: null, bids: NO_BIDS, upcard: "gone", score });
  return scenes;
}

/**
 * @param {Deed} deed
 * @param {Scene} before
 * @param {number | null} seat Whose cards are shown.
 * @returns {Partial<Scene>}
 */
function changesBy([actor, action], before, seat) {
  const { hand } = before;
  const [verb, card] = action.split(" ");
  const cards = before.cards.filter((each) => each !== card);
  if (verb === "discard") return { kind: "discard", cards, upcard: "gone" };
  if (verb === "play") {
    /** @type {Deed[]} */
    const trick = [...before.trick, [actor, card]];
    const won = hand.tricks[before.tricks.length];
    const changes = { cards, trick, bids: NO_BIDS };
    if (won?.cards.length !== trick.length) return { kind: "play", ...changes };
    return { kind: "trick", ...changes, tricks: [...before.tricks, won] };
  }
  const isNewRound = verb !== "pass" || before.bids[actor] !== null;
  const bids = (isNewRound ? NO_BIDS : before.bids).map((bid, by) => (by === actor ? action : bid));
  if (verb === "pass") {
    return { kind: "bid", bids, upcard: actor === hand.dealer ? "down" : before.upcard };
  }
  const takesUp = verb === "order" && seat === hand.dealer;
  return {
    kind: "bid",
    bids,
    trump: hand.trump,
    maker: actor,
    sittingOut: hand.sitting_out,
    upcard: verb === "order" && !takesUp ? "up" : "gone",
    cards: takesUp ? [...cards, hand.upcard] : cards,
  };
}
