import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, SLOTS } from "../../../uo/static/games/solitaire/engine.js";
import { isDeadEnd, suggestion } from "../../../uo/static/games/solitaire/hints.js";
import { lesson } from "../../../uo/static/games/solitaire/lesson.js";
import {
  finishingMoves,
  likeliestMove,
  spareMoves,
} from "../../../uo/static/games/solitaire/moves.js";
import {
  PILES,
  Position,
  STOCK,
  VARIANTS,
  WASTE,
} from "../../../uo/static/games/solitaire/position.js";
import { check } from "../../../uo/static/games/solitaire/rules.js";
import { answerOf, playedOut } from "../../../uo/static/games/solitaire/state.js";
import { withChanges } from "../../../uo/static/kit/play/history.js";

const card = ([rank, suit]) => "A23456789TJQK".indexOf(rank) + 13 * "shcd".indexOf(suit);
const cards = (names) => (names.match(/\w\w/g) ?? []).map(card);

/** Lay out cards by name, bottom first. Those before a bar are face down. */
function positionWith(name, piles) {
  const variant = VARIANTS[name];
  const names = Array.from({ length: PILES }, (_, pile) => piles[pile] ?? "");
  const hidden = names.map((each) => cards(each.slice(0, each.indexOf("|") + 1)).length);
  const columns = variant.heights.map((_, index) => 10 + index);
  return new Position(variant, columns, names.map(cards), hidden);
}

function followHints(puzzle, most) {
  const seen = new Set();
  let state = [];
  while (seen.size < most && check(puzzle, answerOf(puzzle, state)) !== null) {
    const hint = suggestion(puzzle, state);
    if (!hint) break;
    assert.ok(!isDeadEnd(puzzle, state), hint.text);
    assert.match(hint.text, /^[A-Z].{10,188}\.$/);
    assert.doesNotMatch(hint.text, /undefined|NaN|null/);
    state = withChanges(state, hint.changes);
    const { position, made } = playedOut(puzzle, state);
    assert.equal(made, state.length, `an illegal move: ${hint.text}`);
    assert.ok(!seen.has(JSON.stringify(position)), `round in circles: ${hint.text}`);
    seen.add(JSON.stringify(position));
  }
  return answerOf(puzzle, state);
}

test("suggestions are legal, read well and do not go round in circles", () => {
  for (const slot of SLOTS) {
    assert.ok(followHints(generate({ ...slot, code: "DEAL23" }).puzzle, 40).length > 10);
  }
});

test("suggestions alone win the lesson and a deal of FreeCell", () => {
  assert.deepEqual(followHints(lesson.puzzle, 10), lesson.answer);
  assert.equal(check(lesson.puzzle, lesson.answer), null);
  const { puzzle } = generate({ difficulty: "freecell", code: "DEAL24" });
  assert.equal(check(puzzle, followHints(puzzle, 300)), null);
});

test("a suggestion does not depend on cards that are face down", () => {
  const [one, other] = [
    { 10: "As | 7h", 11: "9c | 7d", 12: "8s" },
    { 10: "9c | 7h", 11: "As | 7d", 12: "8s" },
  ].map((piles) => suggestion({ start: positionWith("klondike-1", piles) }, []).text);
  assert.equal(one, other);
});

test("a dead end is one where moves may be left, but none that leads anywhere", () => {
  const stuck = (variant, piles) => isDeadEnd({ start: positionWith(variant, piles) }, []);
  const shuffling = { 10: "As | 8s 7h", 11: "Ah | 8c" };
  assert.ok(stuck("klondike-1", { ...shuffling, [STOCK]: "2d 3d" }));
  assert.ok(!stuck("klondike-1", { ...shuffling, [STOCK]: "2d 6c 3d" }));
  assert.ok(stuck("klondike-3", { ...shuffling, [STOCK]: "2d 6c 3d" }));
  // The way on is to bring the 3 of spades back down for the 2 of hearts.
  assert.ok(!stuck("klondike-1", { 6: "As 2s 3s", 10: "Ah | 4d", 11: "9c | 2h" }));
  const kings = Object.fromEntries([...Array(10).keys()].map((index) => [10 + index, "As | Ks"]));
  assert.ok(stuck("spider-1", kings));
  assert.ok(!stuck("spider-1", { ...kings, [STOCK]: "2s ".repeat(10) }));
});

test("a tap prefers home, then its own suit, then the next column to the right", () => {
  const tap = (variant, piles, source) =>
    likeliestMove(positionWith(variant, piles), source, 1)?.[1];
  assert.equal(tap("klondike-1", { 10: "2h", 11: "As" }, 11), 6);
  assert.equal(tap("spider-2", { 10: "8s", 11: "7s", 12: "8h" }, 11), 10);
  assert.equal(tap("klondike-1", { 10: "8s", 11: "7h", 12: "8c" }, 11), 12);
  assert.equal(tap("freecell", { 11: "9s 7h" }, 11), 12);
  assert.equal(tap("klondike-1", { 11: "7h" }, 11), undefined);
});

test("a card goes home unasked only when nothing could be built on it", () => {
  const piles = { 6: "As 2s", 7: "Ah 2h", 10: "3s", [WASTE]: "Ac" };
  assert.deepEqual(spareMoves(positionWith("klondike-1", piles)), []);
  assert.deepEqual(spareMoves(positionWith("klondike-1", { ...piles, 9: "Ad 2d" })), [[10, 6, 1]]);
});

test("a game is not finished for the player while a card is face down or out of reach", () => {
  assert.equal(finishingMoves(lesson.puzzle.start), null);
  assert.equal(finishingMoves(positionWith("klondike-3", { [STOCK]: "3s As 2s" })), null);
});
