import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../../uo/static/games/aquarium/engine.js";
import game from "../../../uo/static/games/aquarium/game.js";
import { strokeChanges } from "../../../uo/static/games/aquarium/gestures.js";
import { Layout } from "../../../uo/static/games/aquarium/layout.js";
import { AIR, BLANK, WATER } from "../../../uo/static/games/aquarium/state.js";
import { withChanges } from "../../../uo/static/kit/play/history.js";
import { stream } from "../../../uo/static/kit/stream.js";
import { hintsAt } from "../../support/hints.js";

const { puzzle, answer } = game.lesson;
const layout = new Layout(puzzle);

test("no run of strokes leaves water hanging, or air under a blank", () => {
  const draws = stream("strokes");
  const depthOf = { [WATER]: 0, [BLANK]: 1, [AIR]: 2 };
  let state = game.blank(puzzle);
  for (let stroke = 0; stroke < 500; stroke++) {
    const cells = draws.shuffle([...state.keys()]).slice(0, 1 + draws.int(4));
    state = withChanges(state, strokeChanges(layout, state, cells, draws.chance(0.5)));
    for (const slices of layout.slices) {
      const upwards = slices.flat().map((cell) => depthOf[state[cell]]);
      assert.deepEqual(upwards, upwards.toSorted());
      assert.ok(slices.every((cells) => cells.every((cell) => state[cell] === state[cells[0]])));
    }
  }
});

test("a drag of air spares the water that it crosses", () => {
  const state = withChanges(game.blank(puzzle), [
    [14, WATER],
    [15, WATER],
  ]);
  assert.deepEqual(strokeChanges(layout, state, [12, 13, 14, 15], true), [
    [12, AIR],
    [13, AIR],
  ]);
});

test("too much water is a problem, and a hint drains it", () => {
  const state = withChanges(
    game.blank(puzzle),
    strokeChanges(layout, game.blank(puzzle), [0], false),
  );
  assert.equal(game.problems(puzzle, state)[0].text, "Row 1 needs 1 cell of water, but has 3.");
  const drained = withChanges(state, game.mistake(puzzle, state, answer).changes);
  assert.deepEqual(drained, game.blank(puzzle));
});

test("a hint about sums gives the widths", () => {
  const row = { w: 7, h: 1, regions: [0, 0, 1, 1, 1, 2, 2], rows: [4], cols: Array(7).fill(null) };
  assert.equal(
    game.deduction(row, game.blank(row)).text,
    "Row 1 needs 4 more, and its tanks would add 2, 2 and 3. No way of making 4 uses the tank at column 3, so it is air in this row.",
  );
});

test("hints are right, short, and no harder than the puzzle's tier", () => {
  const hintsIn = (difficulty) => hintsAt(game, generate, { size: 8, difficulty });
  const beyondEasy = (hints) =>
    new Set(hints.map(({ rule }) => rule).filter((rule) => /sums|what-if/.test(rule)));
  assert.deepEqual(beyondEasy(hintsIn("easy")), new Set());
  assert.deepEqual(beyondEasy(hintsIn("medium")), new Set(["sums"]));
  const whatIfs = hintsIn("hard").filter(({ rule }) => rule === "what-if");
  assert.ok(whatIfs.length >= 8);
  for (const { whatIf } of whatIfs) assert.match(whatIf.at(-1).text, /^But then (row|column) \d/);
});
