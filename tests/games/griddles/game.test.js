import assert from "node:assert/strict";
import { test } from "node:test";
import { runsDone } from "../../../uo/static/games/griddles/clues.js";
import { deduction, mistake } from "../../../uo/static/games/griddles/hints.js";
import { bySymmetry, mirroredLines } from "../../../uo/static/games/griddles/mirror.js";
import { Position } from "../../../uo/static/games/griddles/position.js";
import { problems } from "../../../uo/static/games/griddles/problems.js";
import { linesOf } from "../../../uo/static/games/griddles/rules.js";
import { painting } from "../../../uo/static/kit/board/marks.js";

const marksOf = (text) => [...text].map((mark) => ".#x".indexOf(mark));

function after(marks, changes) {
  const marked = [...marks];
  for (const [cell, value] of changes) marked[cell] = ".#x"[value];
  return marked.join("");
}

/** A board of one row, whose columns have no clues to help. */
const row = (runs, marks) => ({ w: marks.length, h: 1, rows: [runs], cols: [] });

const HINTS = [
  ["finished-line", [2], ".##..", "x##xx", /^Row 1 has all that its numbers ask for/],
  ["exact-fit", [2, 2], ".....", "##x##", /2 and 2 take up all 5 cells of row 1/],
  ["one-way", [3], "..x...", "xxx###", /Only one place is left for the 3 in row 1/],
  ["overlap", [4], "......", "..##..", /within columns 1 to 6.*covers columns 3 and 4/],
  ["overlap", [2, 2], "#.......", "##......", /^The first 2 in row 1 has only one place left/],
  ["finished-run", [2, 1], "##.....", "##x....", /^The 2 in row 1 is complete/],
  ["tight-gap", [2], ".x....", "xx....", /needs 2 cells/],
  ["out-of-reach", [2], ".#....", ".#.xxx", /the 2 must end by column 3/],
  ["every-way", [1, 1], "...#...", "..x#x..", /none of them fills these 2 cells/],
];

for (const [rule, runs, marks, expected, words] of HINTS) {
  test(`${runs} over ${marks} is explained as ${rule}`, () => {
    const hint = deduction(row(runs, marks), marksOf(marks));
    assert.deepEqual([hint.rule, after(marks, hint.changes)], [rule, expected]);
    assert.match(hint.text, words);
  });
}

test("a hint reaches the far end of the longest line", () => {
  const marks = `${".".repeat(39)}#`;
  const hint = deduction(row([36], marks), marksOf(marks));
  assert.equal(after(marks, hint.changes), `xxxx${"#".repeat(36)}`);
});

test("symmetry centres the middle run, but only in a puzzle with one answer", () => {
  const blankOf = (puzzle) => new Position(linesOf(puzzle), Array(puzzle.w * puzzle.h).fill(0));
  const one = blankOf({
    w: 9,
    h: 1,
    rows: [[2, 1, 2]],
    cols: [[1], [1], [], [], [1], [], [], [1], [1]],
  });
  assert.equal(after(".........", bySymmetry(one, mirroredLines(one)[0])), ".#.x#x.#.");
  const two = blankOf({ w: 2, h: 2, rows: [[1], [1]], cols: [[1], [1]] });
  assert.deepEqual(mirroredLines(two), []);
});

test("a wrong cross is a mistake, and a missing one is not", () => {
  const puzzle = row([1], "..");
  assert.deepEqual(mistake(puzzle, marksOf(".x"), [0, 1]).changes, [[1, 0]]);
  assert.equal(mistake(puzzle, marksOf(".#"), [0, 1]), null);
});

test("a number dims only once its run can be no other's", () => {
  const done = (runs, marks) => runsDone(linesOf(row(runs, marks))[0], marksOf(marks));
  assert.deepEqual(done([2, 2], "##......"), [true, false]);
  assert.deepEqual(done([2, 2], "...##..."), [false, false]);
});

test("a line that can no longer be met is a problem", () => {
  assert.deepEqual(problems(row([2], "###."), marksOf("###.")), [
    { text: "Row 1 can no longer read 2.", parts: ["line:0"] },
  ]);
});

test("a drag spares other marks, and rubs out the mark that it begins on", () => {
  const stroke = (marks, crossing) =>
    after(marks, painting(marksOf(marks), [...marksOf(marks).keys()], crossing ? 2 : 1));
  assert.equal(stroke(".x.#", false), "#x##");
  assert.equal(stroke("#.#.", true), "#x#x");
  assert.equal(stroke("#x#.", false), ".x..");
  assert.equal(stroke("x", false), "#");
});
