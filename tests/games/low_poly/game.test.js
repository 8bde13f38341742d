// Gestures, keys, words and hints, mostly on two square panes side by side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, SLOTS } from "../../../uo/static/games/low-poly/engine.js";
import game from "../../../uo/static/games/low-poly/game.js";
import { moveOf, swapAfter } from "../../../uo/static/games/low-poly/gestures.js";
import { deduction, mistake } from "../../../uo/static/games/low-poly/hints.js";
import { between, Plan } from "../../../uo/static/games/low-poly/plan.js";
import { problems } from "../../../uo/static/games/low-poly/problems.js";
import { describe, narrate } from "../../../uo/static/games/low-poly/speech.js";
import { blank, DRAWN, OPEN, RULED_OUT } from "../../../uo/static/games/low-poly/state.js";
import { range } from "../../../uo/static/kit/engines/grid.js";
import { placeLetters } from "../../../uo/static/kit/engines/library.js";
import { withChanges } from "../../../uo/static/kit/play/history.js";
import { hintsFor, rulesOf } from "../../support/hints.js";

const pairs = (text) => text.split(" ").map((pair) => [...pair].map(Number));

/** Dots 0 1 2 above 3 4 5. The guides run \ / in each pane. */
function squares(numbers) {
  const points = range(6).map((dot) => [(dot % 3) * 4, dot < 3 ? 0 : 4, numbers[dot] ?? null]);
  return { w: 8, h: 4, points, lines: pairs("01 03 12 14 25 34 45"), guides: pairs("04 13 15 24") };
}

const PUZZLE = squares({ 1: 2 });
const PLAN = new Plan(PUZZLE);
const BLANK = blank(PUZZLE);

function stroke(stops, { state = BLANK, alternate = false, plan = PLAN, faded = [] } = {}) {
  const legs = stops
    .slice(1)
    .flatMap((to, i) => range(20).map((n) => between(stops[i], to, n / 20)));
  const path = [...legs, stops.at(-1)];
  return moveOf(plan, { path, alternate, done: true }, state, (guide) => faded.includes(guide));
}

const drag = (...dots) => stroke(dots.map((dot) => PLAN.dots[dot]));

async function somePictures(count) {
  const orders = SLOTS.flatMap((slot) =>
    range(count).map((place) => ({ ...slot, code: `AAA${placeLetters(place)}` })),
  );
  return Promise.all(orders.map(generate));
}

test("a tap draws a guide, a second clears it, and the other button rules it out", () => {
  const spot = [PLAN.spots[1]];
  assert.deepEqual(stroke(spot), [[1, DRAWN]]);
  assert.deepEqual(stroke(spot, { state: [0, DRAWN, 0, 0] }), [[1, OPEN]]);
  assert.deepEqual(stroke(spot, { alternate: true }), [[1, RULED_OUT]]);
});

test("a new line takes the place of the one that it crosses", () => {
  const changes = stroke([PLAN.spots[1]], { state: [DRAWN, 0, 0, 0] });
  assert.deepEqual(Object.fromEntries(changes), { 0: OPEN, 1: DRAWN });
});

test("a tap near a crossing means the guide that has not faded", () => {
  const near = [{ x: 1.7, y: 1.45 }];
  assert.deepEqual(stroke(near), [[1, DRAWN]]);
  assert.deepEqual(stroke(near, { faded: [1] }), [[0, DRAWN]]);
});

test("away from a crossing the nearest guide is meant, faded or not", () => {
  assert.deepEqual(stroke([{ x: 1.85, y: 1.35 }], { faded: [1] }), [[1, DRAWN]]);
});

test("a tap near the middle of any guide draws it, or offers it to a second tap", async () => {
  const named = await Promise.all(SLOTS.map((slot) => generate({ ...slot, code: "R34237" })));
  const isFaded = () => false;
  for (const { puzzle } of [...named, ...(await somePictures(4))]) {
    const plan = new Plan(puzzle);
    for (const guide of plan.guides) {
      const middle = between(...plan.ends(guide), 0.5);
      for (const turn of range(4)) {
        const point = { x: middle.x + Math.cos(turn) / 10, y: middle.y + Math.sin(turn) / 10 };
        const tap = { path: [point], alternate: false, done: true };
        const state = withChanges(blank(puzzle), moveOf(plan, tap, blank(puzzle), isFaded));
        if (state[guide] === DRAWN) continue;
        const swap = swapAfter(plan, tap, blank(puzzle), isFaded);
        const swapped = withChanges(state, moveOf(plan, tap, state, isFaded, swap));
        assert.equal(swapped[guide], DRAWN, `${puzzle.name}, guide ${guide}`);
      }
    }
  }
});

test("a drag runs on from dot to dot", () => {
  assert.deepEqual(Object.fromEntries(drag(3, 1, 5)), { 1: DRAWN, 2: DRAWN });
});

test("a tap on a dot, a drag along a solid line and a drag taken back do nothing", () => {
  assert.deepEqual(drag(1), []);
  assert.deepEqual(drag(0, 1), []);
  assert.deepEqual(stroke([PLAN.dots[0], { x: 2, y: 2 }, PLAN.dots[0]]), []);
});

test("every guide of a picture can be tapped, dragged and reached by arrows", async () => {
  const arrows = [-1, 1].flatMap((sign) => [
    { x: sign, y: 0 },
    { x: 0, y: sign },
  ]);
  for (const { puzzle } of await somePictures(4)) {
    const plan = new Plan(puzzle);
    const sheet = { plan, state: blank(puzzle) };
    const reached = new Set([0]);
    for (const guide of reached) {
      assert.deepEqual(stroke([plan.spots[guide]], sheet), [[guide, DRAWN]]);
      assert.deepEqual(stroke(plan.ends(guide), sheet), [[guide, DRAWN]]);
      for (const arrow of arrows) reached.add(plan.step(guide, arrow));
    }
    assert.equal(reached.size, puzzle.guides.length);
  }
});

test("a screen reader hears a guide's ends, numbers and rivals, and a move's effect", () => {
  assert.equal(
    describe(PUZZLE, 1, BLANK),
    "Guide from dot 2 to dot 4, on the left, open; dot 2 needs 2 more; " +
      "crosses dot 1 to dot 5, open.",
  );
  const said = narrate(PUZZLE, [[2, DRAWN]], [0, DRAWN, DRAWN, 0]);
  assert.equal(said, "Drew dot 2 to dot 6; dot 2 is full.");
});

test("crossings, overfull dots and starved dots are problems, and pencil marks are not", () => {
  const texts = (puzzle, state) => problems(puzzle, state).map(({ text }) => text);
  assert.deepEqual(texts(squares({}), [DRAWN, DRAWN, 0, 0]), ["Two lines cross on the left."]);
  assert.deepEqual(texts(squares({ 1: 1 }), [0, DRAWN, DRAWN, 0]), [
    "A dot at the top has 1 line too many.",
  ]);
  assert.deepEqual(texts(PUZZLE, [DRAWN, 0, 0, 0]), [
    "A dot at the top needs 2 more lines, but has 1 guide left.",
  ]);
  assert.deepEqual(texts(PUZZLE, [0, RULED_OUT, 0, 0]), []);
});

test("a wrong line and a wrong mark are pointed out, and a right mark is not", () => {
  assert.deepEqual(mistake(PUZZLE, [DRAWN, 0, 0, 0], [1, 2]).changes, [[0, OPEN]]);
  assert.deepEqual(mistake(PUZZLE, [0, RULED_OUT, 0, 0], [1, 2]).changes, [[1, OPEN]]);
  assert.equal(mistake(PUZZLE, [RULED_OUT, 0, 0, 0], [1, 2]), null);
});

test("a full dot is the reason for a line, not a hint of its own", () => {
  const hint = deduction(squares({ 1: 1 }), [0, DRAWN, 0, 0]);
  assert.match(hint.text, /^The lit dot at the top has all its lines, so nothing can cross/);
  assert.ok(hint.reasons.includes("dot:1"));
  assert.deepEqual(hint.changes, [[3, DRAWN]]);
});

test("a pane's share is explained by what would go wrong otherwise", () => {
  // Dots 0 to 4 run round a five-sided pane. A line from 1 to 4 would cut dot 0 off.
  const points = [
    [4, 0, 1],
    [8, 3, null],
    [6, 8, null],
    [2, 8, null],
    [0, 3, null],
  ];
  const puzzle = {
    w: 8,
    h: 8,
    points,
    lines: pairs("01 04 12 23 34"),
    guides: pairs("02 03 13 14 24"),
  };
  const hint = deduction(puzzle, blank(puzzle));
  assert.equal(
    hint.text,
    "With this guide, the lit pane would give the 1 at the top 0 more, " +
      "and no other pane can give it any. Rule it out.",
  );
  assert.deepEqual(hint.changes, [[3, RULED_OUT]]);
});

test("hints use every tier, are right and short, and never quote an empty list", async () => {
  const hints = (await somePictures(8)).flatMap((made) => hintsFor(game, made));
  for (const { text } of hints) assert.doesNotMatch(text, / [,.]/);
  const rules = rulesOf(hints);
  for (const rule of ["no-rival", "needs-all", "pane-shares", "two-dots"]) {
    assert.ok(rules.has(rule), rule);
  }
});
