import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../../uo/static/games/yin-yang/engine.js";
import game from "../../../uo/static/games/yin-yang/game.js";
import { keyChanges, strokeChanges } from "../../../uo/static/games/yin-yang/gestures.js";
import { hintsAt } from "../../support/hints.js";

/** A puzzle drawn as rows of `.`, `b` and `w`. */
function drawn(...rows) {
  const givens = [...rows.join("")].map((letter) => ".bw".indexOf(letter));
  return { game: "yin-yang", w: rows[0].length, h: rows.length, givens };
}

const ROW = drawn("w....");
const stroke = (state, cells, how) =>
  strokeChanges(ROW, state, cells, { alternate: false, done: true, ...how });

test("a tap cycles from black, and an alternate tap from white", () => {
  const after = (how) => [0, 1, 2].map((stone) => stroke([2, stone, 0, 0, 0], [1], how)[0][1]);
  assert.deepEqual(after({}), [1, 2, 0]);
  assert.deepEqual(after({ alternate: true }), [2, 0, 1]);
});

test("a given never changes, and a press off the board does nothing", () => {
  assert.deepEqual(stroke(ROW.givens, [0]), []);
  assert.deepEqual(keyChanges(ROW, 0, "b"), []);
  assert.deepEqual(stroke(ROW.givens, []), []);
});

test("a drag copies its first stone into empty cells and spares the rest", () => {
  assert.deepEqual(stroke([2, 0, 1, 0, 0], [0, 1, 2, 3]).flat(), [1, 2, 3, 2]);
  assert.deepEqual(stroke([2, 0, 1, 0, 0], [2], { done: false }), []);
});

test("a drag from an empty cell paints black, or white if alternate", () => {
  assert.deepEqual(stroke(ROW.givens, [2, 1, 0]).flat(), [2, 1, 1, 1]);
  assert.deepEqual(stroke(ROW.givens, [3, 4], { alternate: true }).flat(), [3, 2, 4, 2]);
});

test("keys set a cell, and leave the kit its own", () => {
  assert.deepEqual(keyChanges(ROW, 1, "W"), [[1, 2]]);
  assert.deepEqual(keyChanges(ROW, 1, "Delete"), [[1, 0]]);
  assert.equal(keyChanges(ROW, 1, "x"), undefined);
});

test("a solid block and a stone that is cut off are shown as broken", () => {
  const puzzle = drawn("wb..", "bbb.", ".bb.", "...w");
  assert.deepEqual(game.problems(puzzle, puzzle.givens), [
    {
      text: "The 2×2 block at row 2, column 2 is all black.",
      parts: ["cell:5", "cell:6", "cell:9", "cell:10"],
    },
    { text: "The white stone at row 1, column 1 is cut off from the rest.", parts: ["cell:0"] },
  ]);
});

const CASES = [
  ["two-by-two", ["bb.", "b..", "..."], [4], "white", /row 2, column 2 would complete/],
  ["checkerboard", ["...", ".bw", ".w."], [8], "white", /black stone at row 3, column 3/],
  ["enclosed-cell", [".b.", "b..", "..w"], [0], "black", /neighbour of row 1, column 1/],
  ["only-exit", ["b....", "ww...", "....b"], [1, 2], "black", /through these 2 cells/],
  ["border-arc", ["b..b", "....", ".w.."], [1, 2], "black", /these 2 cells are black/],
  [
    "out-of-reach",
    ["..b..", "bb...", "..w..", "....."],
    [0, 1],
    "black",
    /No white stone can get past/,
  ],
  ["cut-cell", ["..w..", ".b.b.", "..w.."], [7], "black", /passes through row 2, column 3/],
  ["two-by-three", [".....", ".b.w.", ".w.w.", "....."], [7], "black", /lit corners/],
  ["border-pair", ["b.....", "...ww.", "......", "w....."], [1, 2, 3], "black", /these 3 cells/],
  ["border-parity", [".b..", "....", "....", "...."], [2], "black", /chessboard count/],
];

for (const [rule, rows, cells, colour, words] of CASES) {
  test(`the hint for ${rule} speaks of its own case`, () => {
    const puzzle = drawn(...rows);
    const hint = game.deduction(puzzle, puzzle.givens);
    assert.equal(hint.rule, rule);
    assert.match(hint.text, words);
    assert.deepEqual(
      hint.changes,
      cells.map((cell) => [cell, colour === "black" ? 1 : 2]),
    );
    assert.ok(hint.reasons.length > 0);
  });
}

test("no hint is ever wrong, and a what-if shows the stone that it supposes", () => {
  const hints = hintsAt(game, generate, { size: 8, difficulty: "hard" }, "23456789");
  const whatIfs = hints.filter(({ rule }) => rule === "what-if");
  assert.ok(whatIfs.length > 0);
  for (const { whatIf, changes } of whatIfs) {
    const [[cell, stone]] = changes;
    assert.deepEqual(whatIf[0].marks, [`sketch:${cell}:${stone === 1 ? 2 : 1}`]);
    assert.match(whatIf.at(-1).text, /^But /);
  }
});
