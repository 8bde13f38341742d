import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../../uo/static/games/fillomino/engine.js";
import { Entry } from "../../../uo/static/games/fillomino/entry.js";
import game from "../../../uo/static/games/fillomino/game.js";
import { copying } from "../../../uo/static/games/fillomino/gestures.js";
import { digitsOf } from "../../../uo/static/kit/engines/grid.js";
import { hintsAt, rulesOf } from "../../support/hints.js";

function puzzleOf(...rows) {
  return { w: rows[0].length, h: rows.length, givens: digitsOf(...rows) };
}

const firstHint = (puzzle) => game.deduction(puzzle, game.blank(puzzle));
const problemsOf = (puzzle) => game.problems(puzzle, game.blank(puzzle)).map(({ text }) => text);

test("a hint says why the other ways out are shut", () => {
  assert.equal(
    firstHint(puzzleOf("2.2", "...")).text,
    "The 2 at row 1, column 1 needs 1 more cell, and must go down. Any other way would join too many 2s.",
  );
});

test("a hint finds a patch that has no given", () => {
  const hint = firstHint(puzzleOf("22.", "333"));
  assert.match(hint.text, /As a 2 or 3 it would make a patch too big/);
  assert.deepEqual(hint.changes, [[2, 1]]);
});

test("hints are right, short, and no harder than the puzzle's tier", () => {
  const rulesAt = (difficulty) => rulesOf(hintsAt(game, generate, { size: 8, difficulty }));
  assert.deepEqual(rulesAt("easy"), new Set(["only-exit", "enclosed-cell"]));
  const medium = rulesAt("medium");
  assert.ok(medium.has("needed-cell") && !medium.has("what-if-exit"));
  assert.ok(rulesAt("hard").has("what-if-exit"));
});

test("patches that are too big or shut in are problems", () => {
  assert.deepEqual(problemsOf(puzzleOf("222", "...")), [
    "The 2 at row 1, column 1 has 3 cells: 1 too many.",
  ]);
  assert.deepEqual(problemsOf(puzzleOf("3.1", "22.")), [
    "The 3 at row 1, column 1 is shut in, with room for only 2 cells.",
  ]);
  assert.deepEqual(problemsOf(puzzleOf("3.3", "...")), []);
});

test("a drag spares givens and finished patches", () => {
  const puzzle = puzzleOf("5.2.4.");
  const state = game.stateOf(puzzle, [5, 2, 2, 3, 4, 0]);
  assert.deepEqual(copying(puzzle, state, [0, 1, 2, 3, 4, 5]), [
    [3, 5],
    [5, 5],
  ]);
});

test("a digit soon after a 1 makes a teen, and any other is a correction", () => {
  const puzzle = puzzleOf("....", "....", "....", "....");
  function typed(keys, millisecondsApart) {
    const state = game.blank(puzzle);
    const entry = new Entry(puzzle, { state: () => state, alternate: () => false });
    entry.select([0]);
    [...keys].forEach((key, index) => {
      const changes = entry.key({ key, timeStamp: index * millisecondsApart });
      for (const [cell, number] of changes) state[cell] = number;
    });
    return state[0];
  }
  assert.deepEqual(
    ["10", "11", "12", "19", "23", "20"].map((keys) => typed(keys, 200)),
    [10, 11, 12, 9, 3, 0],
  );
  assert.deepEqual(
    ["10", "11", "12"].map((keys) => typed(keys, 900)),
    [0, 0, 2],
  );
});
