import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../../uo/static/games/galaxies/engine.js";
import game from "../../../uo/static/games/galaxies/game.js";
import { chartOf, LINE } from "../../../uo/static/games/galaxies/state.js";
import { hintsAt, rulesOf } from "../../support/hints.js";

const { puzzle, answer } = game.lesson;
const chart = chartOf(puzzle);

function drawn(state, ...pairs) {
  const edges = pairs.map((pair) => chart.edgeBetween(...pair));
  return state.map((value, index) => (edges.includes(index) ? LINE : value));
}

const rulesAt = (size, difficulty) => rulesOf(hintsAt(game, generate, { size, difficulty }));

test("an easy puzzle needs only the easy hints", () => {
  assert.deepEqual(rulesAt(7, "easy"), new Set(["keep-apart", "match-borders", "next-door"]));
});

const hardHints = [1, 2].flatMap((engine) =>
  hintsAt(game, generate, { size: 12, difficulty: "hard", engine }, "ABCD"),
);

test("a hint is one step, in at most two short sentences", () => {
  for (const { text, targets } of hardHints) {
    assert.ok(text.length <= 120 && text.split(". ").length <= 2, text);
    assert.ok(targets.filter((part) => part.startsWith("cell")).length <= 2, text);
  }
});

test("a what-if goes from its supposition to a contradiction, a pair of twins at a time", () => {
  const stories = hardHints.filter(({ rule }) => rule === "what-if").map(({ whatIf }) => whatIf);
  assert.ok(stories.some((steps) => steps.length > 2));
  for (const [first, ...rest] of stories) {
    assert.match(first.text, /^Suppose/);
    assert.match(rest.pop().text, /^But then/);
    for (const { marks } of rest) assert.equal(marks.length, 2);
  }
});

test("every deduction of the solver has a hint, and none makes a wrong entry", () => {
  const rules = rulesOf(hardHints);
  for (const rule of ["next-door", "long-reach", "only-way-home", "what-if"]) {
    assert.ok(rules.has(rule), rule);
  }
});

test("a line through a galaxy is a mistake", () => {
  const hint = game.mistake(puzzle, drawn(game.blank(puzzle), [4, 5]), answer);
  assert.match(hint.text, /line at row 2, columns 1–2 is wrong/);
  assert.deepEqual(hint.changes, [[chart.edgeBetween(4, 5), 0]]);
});

test("a stray line in a finished region is neither a mistake nor a problem", () => {
  const wide = { game: "galaxies", w: 3, h: 3, centers: [[3, 3]] };
  const state = game.blank(wide).with(0, LINE);
  assert.equal(game.mistake(wide, state, Array(9).fill(0)), null);
  assert.deepEqual(game.problems(wide, state), []);
});

test("a closed region is a problem if it has no centre, or is lopsided", () => {
  const texts = (...pairs) =>
    game.problems(puzzle, drawn(game.blank(puzzle), ...pairs)).map(({ text }) => text);
  assert.deepEqual(texts([2, 3], [3, 7]), [
    "The region closed off at row 1, column 4 has no centre.",
  ]);
  assert.deepEqual(texts([1, 2], [1, 5], [4, 5], [4, 8]), [
    "The galaxy at row 1, columns 1–2 has 1 cell with no twin.",
  ]);
});
