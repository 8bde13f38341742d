import assert from "node:assert/strict";
import { test } from "node:test";
import { sorted } from "../../../uo/static/games/euchre/cards.js";
import { Pacer } from "../../../uo/static/games/euchre/pacing.js";
import { scenesOf } from "../../../uo/static/games/euchre/scenes.js";
import { objectionTo } from "../../../uo/static/games/euchre/wording.js";

const BOT = { name: "Ash", bot: true };
const TRICK = [
  [1, "AS"],
  [2, "9S"],
  [0, "JD"],
];

/** Seat 0 dealt, seat 1 ordered hearts alone, and seat 0 discarded and trumped the lead. */
const PLAYED = {
  seat: 0,
  seats: [{ name: "Ada" }, BOT, BOT, BOT],
  options: {},
  deadline: null,
  last_hand: null,
  hand_number: 1,
  dealer: 0,
  turn: 0,
  upcard: "9H",
  trump: "H",
  sitting_out: 3,
  score: [0, 0],
  hand: ["AC", "KC", "AD", "9H"],
  actions: [[1, "order alone"], [0, "discard 9C"], ...TRICK.map(([by, it]) => [by, `play ${it}`])],
  tricks: [{ cards: TRICK, winner: 0 }],
};
const DEALT = { ...PLAYED, hand: ["9C", "AC", "KC", "AD", "JD"], actions: [], tricks: [], turn: 1 };
const PASSES = [1, 2, 3, 0, 1, 2, 3, 0].map((seat) => [seat, "pass"]);

test("the left bower is sorted among the trumps, and colours alternate", () => {
  const cards = ["AD", "9H", "JD", "AH", "JH", "TC"];
  assert.deepEqual(sorted(cards, "H"), ["JH", "JD", "AH", "9H", "TC", "AD"]);
  assert.deepEqual(sorted(cards, null), ["AH", "JH", "9H", "TC", "AD", "JD"]);
});

test("each scene has the cards that were held then, and no trumps before they are made", () => {
  const scenes = scenesOf(PLAYED, PLAYED);
  assert.deepEqual(
    scenes.map(({ kind, cards, trump, trick }) => [kind, cards.length, trump, trick.length]),
    [
      ["deal", 5, null, 0],
      ["bid", 6, "H", 0],
      ["discard", 5, "H", 0],
      ["play", 5, "H", 1],
      ["play", 5, "H", 2],
      ["trick", 4, "H", 3],
      ["gathered", 4, "H", 0],
    ],
  );
  assert.deepEqual(scenes[0].cards.toSorted(), DEALT.hand.toSorted());
});

test("a refused left bower is explained", () => {
  assert.match(
    objectionTo({ trump: "H", trick: [[1, "9D"]] }, "JD"),
    /follow diamonds.*left bower/,
  );
});

function watch(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const shown = [];
  const pacer = new Pacer((scene, isNew) => isNew && shown.push(scene.kind));
  const wait = (scenes) => Array.from({ length: scenes }, () => context.mock.timers.runAll());
  return { pacer, shown, wait };
}

test("actions that arrive together are shown one at a time", (context) => {
  const { pacer, shown, wait } = watch(context);
  pacer.hear(DEALT);
  pacer.hear(PLAYED);
  assert.deepEqual([shown, pacer.isCaughtUp], [["deal"], false]);
  wait(2);
  pacer.hear(PLAYED);
  assert.deepEqual(shown, ["deal", "bid", "discard"]);
  wait(4);
  assert.deepEqual([shown.length, pacer.isCaughtUp], [7, true]);
});

test("someone who returns in mid-hand sees the table as it stands", (context) => {
  const { pacer, shown } = watch(context);
  pacer.hear(PLAYED);
  assert.deepEqual([shown, pacer.isCaughtUp], [["gathered"], true]);
});

test("a hand's end waits for the player, unless other people are waiting", (context) => {
  const { pacer, shown, wait } = watch(context);
  const passed = { ...DEALT, actions: PASSES, points: [0, 0], hands: [DEALT.hand] };
  const next = { ...DEALT, hand_number: 2, dealer: 1, last_hand: passed };
  pacer.hear(DEALT);
  pacer.hear(next);
  wait(20);
  assert.equal(shown.at(-1), "end");
  pacer.hear({ ...next, seats: [{ name: "Ada" }, { name: "Bo" }, BOT, BOT] });
  wait(1);
  assert.equal(pacer.scene.hand.hand_number, 2);
});

test("a hand that bots play out while the player lingers is still shown", (context) => {
  const { pacer, shown, wait } = watch(context);
  const passed = { ...DEALT, actions: PASSES, points: [0, 0], hands: [DEALT.hand] };
  pacer.hear(DEALT);
  pacer.hear({ ...DEALT, hand_number: 2, last_hand: passed });
  wait(20);
  pacer.hear({ ...DEALT, hand_number: 3, last_hand: { ...passed, hand_number: 2 } });
  assert.equal(pacer.scene.hand.hand_number, 1);
  pacer.release();
  wait(20);
  assert.deepEqual([shown.at(-1), pacer.scene.hand.hand_number], ["end", 2]);
});
