import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, solve } from "../../../uo/static/games/sudoku/engine.js";
import { Entry } from "../../../uo/static/games/sudoku/entry.js";
import game from "../../../uo/static/games/sudoku/game.js";
import { partsOfKind } from "../../../uo/static/games/sudoku/parts.js";
import { cellOf, digitOf } from "../../../uo/static/games/sudoku/position.js";
import { Pencil } from "../../../uo/static/games/sudoku/state.js";
import { digitsIn } from "../../../uo/static/kit/digits/marks.js";
import { digitsOf } from "../../../uo/static/kit/engines/grid.js";
import { hold, restOf } from "../../../uo/static/kit/play/held-hint.js";
import { withChanges } from "../../../uo/static/kit/play/history.js";
import { hintsAt, hintsFor, rulesOf } from "../../support/hints.js";

/** A board under Node, with the keypad's own logic. */
function playing({ puzzle, answer }, options = {}, state = game.blank(puzzle)) {
  const board = { game, puzzle, answer, state, said: [], isNoting: false };
  const entry = new Entry(puzzle, {
    options,
    state: () => board.state,
    alternate: () => board.isNoting,
    play: (changes) => Object.assign(board, { state: withChanges(board.state, changes) }),
    say: (text) => board.said.push(text),
  });
  function enter(cells, digit, isNoting) {
    [entry.selected, board.isNoting] = [cells, isNoting];
    entry.press(digit);
  }
  return Object.assign(board, {
    write: (cell, digit) => enter([cell], digit, false),
    note: (cells, digit) => enter(cells, digit, true),
    notes: (cell) => digitsIn(new Pencil(puzzle, board.state).shown(cell, options.keepNotes)),
    hint: () =>
      game.mistake(puzzle, board.state, answer) ?? game.deduction(puzzle, board.state, answer),
  });
}

/** A medium puzzle with every single placed, so that the next step removes candidates. */
function pastTheSingles(options) {
  const made = generate({ size: 9, difficulty: "medium", code: "AAAAA2" });
  const hints = hintsFor(game, made);
  const first = hints.findIndex(({ rule }) => rule === "pointing");
  const singles = hints.slice(0, first).flatMap(({ changes }) => changes);
  return playing(made, options, withChanges(game.blank(made.puzzle), singles));
}

const crossedIn = (hint) => partsOfKind(hint.reasons, "crossed").flat();

test("hints go no further than a puzzle's tier, and name each technique", () => {
  const added = {
    easy: ["last-cell", "hidden-single", "naked-single"],
    medium: ["pointing", "claiming", "naked-pair", "hidden-pair"],
    hard: ["naked-triple", "hidden-triple", "x-wing", "xy-wing", "swordfish", "colouring"],
    expert: ["chain"],
  };
  const [allowed, met] = [[], new Set()];
  for (const [difficulty, rules] of Object.entries(added)) {
    allowed.push(...rules);
    const hints = hintsAt(game, generate, { size: 9, difficulty }, "23456789ABCDEFGH");
    for (const { rule, text } of hints) {
      assert.ok(allowed.includes(rule), `${rule} at ${difficulty}`);
      assert.ok(text.toLowerCase().replace(" ", "-").startsWith(`${rule}:`), text);
      assert.ok(text.match(/\./g).length <= 2, text);
      met.add(rule);
    }
  }
  assert.deepEqual(
    allowed.filter((rule) => !met.has(rule) && rule !== "hidden-triple"),
    [],
  );
});

test("puzzles that we would not make are finished too", () => {
  const rulesFor = (line) => {
    const puzzle = { w: 9, h: 9, givens: digitsOf(line) };
    return rulesOf(hintsFor(game, { puzzle, answer: solve(puzzle).answer }));
  };
  const lopsided = [
    [
      "forcing-chain",
      "1.....624...2...1..7........8315.46..1.....7525......86...2.......7.....5...6.783",
    ],
    [
      "hidden-triple",
      "8.32...6.....9...1.6...7..29..31.85..1...2.9.3...6.....5......3..7.........5...1.",
    ],
  ];
  for (const [rule, line] of lopsided) assert.ok(rulesFor(line).has(rule), rule);
});

test("where no technique applies, a hint gives a digit and says so", () => {
  const puzzle = { w: 4, h: 4, givens: Array(16).fill(0) };
  const [first] = hintsFor(game, { puzzle, answer: game.lesson.answer });
  assert.equal(
    first.text,
    "No pattern or chain helps here. To get you going, row 1, column 1 is a 1.",
  );
});

test("on a board with no notes, a removal shows its candidates and then notes what is left", () => {
  const board = pastTheSingles();
  const hint = board.hint();
  const [crossed] = crossedIn(hint);
  const shown = partsOfKind(hint.reasons, "plain").flat();
  const left = shown.filter((each) => cellOf(each) === cellOf(crossed) && each !== crossed);
  assert.ok(partsOfKind(hint.reasons, "circled").length >= 2);

  board.state = withChanges(board.state, hint.changes);

  assert.deepEqual(board.notes(cellOf(crossed)), left.map(digitOf));
  assert.notEqual(board.hint().text, hint.text);
});

test("a removal is done by rubbing out, or by noting just what it leaves", () => {
  const rubOut = (board, crossed) => board.note([cellOf(crossed)], digitOf(crossed));
  const noteTheRest = (board, crossed) => {
    const cell = cellOf(crossed);
    for (const digit of digitsIn(new Pencil(board.puzzle, board.state).possible(cell))) {
      if (digit !== digitOf(crossed)) board.note([cell], digit);
    }
  };
  for (const [keepNotes, act] of [
    [true, rubOut],
    [false, noteTheRest],
  ]) {
    const board = pastTheSingles({ keepNotes });
    const held = hold(board.hint(), board.state);
    for (const crossed of crossedIn(held)) {
      assert.ok(restOf(held, board));
      act(board, crossed);
    }
    assert.equal(restOf(held, board), null);
    assert.notEqual(board.hint().text, held.text);
  }
});

test("stray notes change no hint, and rubbing one out is no mistake", () => {
  const board = pastTheSingles();
  const { text } = board.hint();
  const pencil = new Pencil(board.puzzle, board.state);
  const cell = pencil.fitting.findIndex((marks) => digitsIn(marks).length > 2);
  for (const _ of ["in", "out"]) {
    board.note([cell], board.answer[cell]);
    assert.equal(board.hint().text, text);
  }
});

test("rubbing the right digit out of a full list is a mistake, which Erase mends", () => {
  const board = playing(game.lesson, { keepNotes: true });
  board.note([2], 3);
  assert.deepEqual(board.notes(2), [4]);
  assert.match(board.hint().text, /^You have rubbed out the right digit at row 1, column 3/);
  board.write(2, 0);
  assert.deepEqual(board.notes(2), [3, 4]);
  assert.notEqual(board.hint().rule, "mistake");
});

test("a digit hides the notes that it rules out, until it is erased", () => {
  const board = playing(game.lesson);
  board.note([2, 3], 4);
  board.write(3, 4);
  assert.deepEqual(board.notes(2), []);
  board.note([2], 4);
  assert.deepEqual(board.said, ["That row, column or box has a 4 already."]);
  board.write(3, 4);
  assert.deepEqual([board.notes(2), board.notes(3)], [[4], [4]]);
});

test("a repeated digit is a problem in each house that has it", () => {
  const { puzzle } = game.lesson;
  const state = withChanges(game.blank(puzzle), [[5, 3]]);
  assert.deepEqual(game.problems(puzzle, state), [
    { text: "Row 2 has more than one 3.", parts: ["cell:4", "cell:5"] },
    { text: "The top left box has more than one 3.", parts: ["cell:4", "cell:5"] },
  ]);
});
