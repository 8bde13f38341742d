import assert from "node:assert/strict";
import { test } from "node:test";
import game from "../../../uo/static/games/galaxies/game.js";
import { strokeChanges } from "../../../uo/static/games/galaxies/gestures.js";
import { chartOf } from "../../../uo/static/games/galaxies/state.js";

// One centre in the middle of the board, one on an edge at the top and one in a corner cell.
const puzzle = {
  game: "galaxies",
  w: 5,
  h: 5,
  centers: [
    [4, 1],
    [5, 5],
    [9, 9],
  ],
};
const chart = chartOf(puzzle);
const STEPS = 16;

/** Play strokes, each a list of corners `[x, y]`, and list the lines and marks that are left. */
function play(strokes, { alternate = false, autoLines = false, from = game.blank(puzzle) } = {}) {
  const state = [...from];
  for (const [[x, y], ...corners] of strokes) {
    const path = [{ x, y }];
    for (const [toX, toY] of corners) {
      const last = path.at(-1);
      for (let step = 1; step <= STEPS; step++) {
        const share = step / STEPS;
        path.push({ x: last.x + (toX - last.x) * share, y: last.y + (toY - last.y) * share });
      }
    }
    const move = strokeChanges(chart, { path, alternate, done: true }, state, autoLines);
    for (const [index, value] of move) state[index] = value;
  }
  const lines = chart.edges.filter((_, edge) => state[edge]).map((cells) => cells.join("|"));
  const marks = chart.cells.filter((cell) => chart.markOf(state, cell) >= 0);
  return { state, lines: lines.join(" "), marks: marks.join(" ") };
}

/** `"1,0 1,2"` is a drag from one point to the next. */
const strokes = (...texts) =>
  texts.map((text) => text.split(" ").map((point) => point.split(",").map(Number)));

const SCRIPTS = [
  ["a tap near an edge draws it", ["1.2,1.6"], "5|6", ""],
  ["a second tap rubs it out", ["1.2,1.6", "0.9,1.4"], "", ""],
  ["a tap in the middle of a cell or at the rim does nothing", ["0.5,2.5", "0.05,2.5"], "", ""],
  ["no line cuts through a centre", ["2,0.9", "2,2 2,0"], "6|7", ""],
  ["a drag follows the grid round a corner", ["1,1 1,3 2,3"], "5|6 10|11 11|16", ""],
  ["a wobbly drag grows no side branch", ["1,1 1.3,2 0.8,3"], "5|6 10|11", ""],
  ["a drag that begins on a line rubs out", ["1,1 1,3", "1,1 1,4"], "", ""],
  ["a drag across lines draws none", ["0.5,3.5 3.5,3.5"], "", ""],
  ["a drag from a centre marks cells and their twins", ["2.5,2.5 0.5,2.5"], "", "10 11 13 14"],
  ["a drag from a mark carries on", ["2.5,2.5 1.5,2.5", "1.5,2.5 1.5,1.5"], "", "6 11 13 18"],
  ["a cell whose twin is off the board or under a centre is spared", ["2,0.5 2.5,1.5"], "", ""],
  ["a tap rubs out a mark and its twin", ["2.5,2.5 0.5,2.5", "4.5,2.5"], "", "11 13"],
];

for (const [name, script, lines, marks] of SCRIPTS) {
  test(name, () => {
    const played = play(strokes(...script));
    assert.deepEqual([played.lines, played.marks], [lines, marks]);
  });
}

test("taking over a marked cell frees its old twin", () => {
  const { state, marks } = play(strokes("2.5,2.5 3.5,2.5 3.5,0.5", "2,0.5 3.5,0.5"));
  assert.equal(marks, "0 3 8 11 13 16");
  assert.equal(chart.markOf(state, 3), 0);
});

test("an alternate drag from an empty cell rubs marks out", () => {
  const from = play(strokes("2.5,2.5 0.5,2.5")).state;
  assert.equal(play(strokes("0.5,1.5 0.5,2.5 1.5,2.5"), { from, alternate: true }).marks, "");
});

test("lines come and go with marks, if the player wants", () => {
  const marked = play(strokes("2.5,2.5 2.5,1.5"), { autoLines: true });
  assert.equal(marked.lines, "2|7");
  assert.equal(play(strokes("2.5,1.5"), { from: marked.state, autoLines: true }).lines, "");
});
