// Hints and live problems, on boards small enough to check by eye.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../../uo/static/games/hashi/engine.js";
import { deduction, mistake } from "../../../uo/static/games/hashi/hints.js";
import { problems } from "../../../uo/static/games/hashi/problems.js";
import { blank, NO_BRIDGE } from "../../../uo/static/games/hashi/state.js";

/** Read a puzzle from its rows, with a dot for water. */
function board(...rows) {
  const islands = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === "." ? [] : [[x, y, Number(mark)]])),
  );
  return { game: "hashi", w: rows[0].length, h: rows.length, islands };
}

// The gaps of a square are its top, left, right and bottom.
const TWOS = board("2.2", "...", "2.2");
const NINE = board("2.4.2", ".....", "2.1.1", ".....", "3.3.2");

test("counting finishes an island outright where it can", () => {
  const hint = deduction(board("4.3", "...", "3.2"), [0, 0, 0, 0]);
  assert.equal(
    hint.text,
    "The 4 at row 1, column 1 needs 4 bridges, and has room for exactly that many.",
  );
  assert.deepEqual(hint.targets, ["gap:0", "gap:1"]);
});

test("a single bridge is read as at least one", () => {
  assert.deepEqual(deduction(board("2.2"), [1]).changes, [[0, 2]]);
  assert.equal(mistake(board("2.2"), [1], [[0, 1, 2]]), null);
});

test("the bridge that blocks a way lights up as a reason", () => {
  const hint = deduction(board("..1..", "1...1", ".....", "2.3.2"), [1, 0, 0, 0, 0, 0]);
  assert.match(hint.text, /^The 1 at row 2, column 1 .* only the 2 below it can take it\.$/);
  assert.deepEqual(hint.reasons, ["island:1", "gap:0"]);
});

test("a bridge that can be argued for outright comes before any limit", () => {
  const hint = deduction(TWOS, blank(TWOS));
  assert.match(hint.text, /^The 2 .* needs a bridge to the 2 on its right\. .* cut 2 islands off/);
  assert.deepEqual(hint.changes, [[0, 1]]);
});

test("a hint uses the mark on a gap that is ruled out", () => {
  const puzzle = board("1.1", "...", "2.2");
  assert.equal(deduction(puzzle, [0, 0, 0, 1]).rule, "dead-ends");
  const hint = deduction(puzzle, [NO_BRIDGE, 0, 0, 1]);
  assert.deepEqual([hint.rule, hint.changes], ["little-to-spare", [[1, 1]]]);
});

test("an island among dead ends is told to reach out", () => {
  const hint = deduction(NINE, [1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1]);
  assert.match(hint.text, /^The 4 .* a bridge to the 1 below it\. .* cut 3 islands off\.$/);
  assert.deepEqual(hint.reasons.toSorted(), ["gap:0", "gap:2", "island:0", "island:1", "island:2"]);
  assert.deepEqual(hint.changes, [[3, 1]]);
});

test("a what-if is played out to what goes wrong", () => {
  const hint = deduction(NINE, [1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1]);
  assert.match(hint.text, /^Having no bridge .* soon fails\./);
  assert.deepEqual(
    hint.whatIf.map(({ marks }) => marks),
    [["sketch:1:3"], ["sketch:0:2"], ["sketch:4:1"], []],
  );
  assert.equal(hint.whatIf.at(-1).text, "That would cut 4 islands off from the rest.");
  assert.deepEqual(hint.changes, [[1, 1]]);
});

test("hints never err, and a made puzzle needs no what-if", () => {
  for (const letter of "ABCDEFGH") {
    const { puzzle, answer } = generate({ size: 10, code: letter.repeat(6) });
    const state = blank(puzzle);
    for (let hint = deduction(puzzle, state); hint; hint = deduction(puzzle, state)) {
      assert.notEqual(hint.rule, "what-if");
      for (const [gap, value] of hint.changes) state[gap] = value;
      assert.equal(mistake(puzzle, state, answer), null);
    }
  }
});

test("a mistake is put right by the least change", () => {
  const puzzle = board("1.1", "...", "2.2");
  const answer = [
    [0, 2, 1],
    [1, 3, 1],
    [2, 3, 1],
  ];
  assert.deepEqual(mistake(puzzle, [1, 0, 0, 0], answer).changes, [[0, 0]]);
  assert.deepEqual(mistake(puzzle, [0, 0, 0, 2], answer).changes, [[3, 1]]);
  assert.deepEqual(mistake(puzzle, [0, NO_BRIDGE, 0, 0], answer).changes, [[1, 0]]);
  assert.equal(mistake(puzzle, [NO_BRIDGE, 0, 0, 0], answer), null);
});

test("crossings, overfull islands and closed-off groups are flagged, and marks are not", () => {
  const flagged = (puzzle, state) => problems(puzzle, state).map(({ parts }) => parts);
  assert.deepEqual(flagged(board(".2.", "2.2", ".2."), [1, 1]), [["gap:0", "gap:1"]]);
  assert.deepEqual(flagged(TWOS, [2, 1, 0, 0]), [["island:0"]]);
  assert.deepEqual(flagged(TWOS, [2, 0, 0, 0]), [["island:0", "island:1"]]);
  assert.deepEqual(flagged(TWOS, [2, 0, 0, 2]), [["island:0", "island:1"]]);
  assert.deepEqual(flagged(TWOS, [NO_BRIDGE, NO_BRIDGE, 0, 0]), []);
});
