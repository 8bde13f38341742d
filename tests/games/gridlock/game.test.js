import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, SLOTS } from "../../../uo/static/games/gridlock/engine.js";
import game from "../../../uo/static/games/gridlock/game.js";
import { pulledBy, sentBy, snapped } from "../../../uo/static/games/gridlock/gestures.js";
import { isSolved, reach, readLot } from "../../../uo/static/games/gridlock/lot.js";
import { shortest } from "../../../uo/static/games/gridlock/solver.js";
import { changesFor, playedOut } from "../../../uo/static/games/gridlock/state.js";
import { describeCar } from "../../../uo/static/games/gridlock/wording.js";
import { withChanges } from "../../../uo/static/kit/play/history.js";
import { stream } from "../../../uo/static/kit/stream.js";
import { hintsAt, hintsFor, rulesOf } from "../../support/hints.js";

const { lesson } = game;
const LOT = readLot(lesson.puzzle.lot);
const [TRUCK_B, CAR_D] = [1, 3];

function slide(puzzle, state, move) {
  return withChanges(state, changesFor(playedOut(puzzle, state).moves, move));
}

function afterWandering(puzzle, draws) {
  let state = [];
  for (let tries = 0; tries < 150; tries++) {
    const { lot } = playedOut(puzzle, state);
    const index = draws.int(lot.cars.length);
    const { back, forth } = reach(lot, index);
    const cells = back + draws.int(forth - back + 1);
    const next = cells === 0 ? state : slide(puzzle, state, [lot.cars[index].letter, cells]);
    if (!isSolved(playedOut(puzzle, next).lot)) state = next;
  }
  return state;
}

test("after wrong moves, hints finish in the fewest moves that are left", () => {
  for (const slot of SLOTS) {
    for (const code of ["AAAAAA", "BBBBBB"]) {
      const { puzzle } = generate({ ...slot, code });
      let state = afterWandering(puzzle, stream(code));
      assert.ok(playedOut(puzzle, state).moves.length > 0);
      for (let left = shortest(playedOut(puzzle, state).lot).length; left > 0; left--) {
        const { text, changes } = game.deduction(puzzle, state);
        assert.match(text, /^[A-Z][\w ,]+ blocks [\w ]+\. Slide [\w ]+\.$/);
        state = withChanges(state, changes);
      }
      assert.equal(game.check(puzzle, game.answerOf(puzzle, state)), null);
    }
  }
});

test("a hint names what blocks what, and lights both and the place to go", () => {
  const hints = hintsFor(game, lesson);
  assert.equal(hints.length, lesson.puzzle.par);
  const { text, reasons, targets } = hints.find((hint) => hint.reasons[0] === "car:D");
  assert.equal(text, "Truck B has to go down, and car D blocks it. Slide car D left two cells.");
  assert.deepEqual([reasons, targets], [["car:D", "waiting:B", "arrow:B:1"], ["bay:D:0"]]);
});

test("only the last hint says that the way is clear", () => {
  const hints = hintsAt(game, generate, SLOTS[2], "ABCD");
  assert.deepEqual(rulesOf(hints), new Set(["in-the-way", "get-past", "way-out"]));
  assert.equal(hints.filter(({ rule }) => rule === "way-out").length, 4);
});

test("more of one car's slide is one move, and none if the car goes back", () => {
  const movesAfter = (...moves) => {
    const state = moves.reduce((now, move) => slide(lesson.puzzle, now, move), []);
    return game.answerOf(lesson.puzzle, state);
  };
  assert.deepEqual(movesAfter(["D", -1], ["D", -1]), [["D", -2]]);
  assert.deepEqual(movesAfter(["D", -1], ["D", 1], ["C", 1]), [["C", 1]]);
});

test("a car follows a drag along its lane, stops at another, and snaps", () => {
  const pull = (x, y) =>
    pulledBy(LOT, {
      path: [
        { x: 3.5, y: 0.5 },
        { x, y },
      ],
    });
  assert.deepEqual(pull(5, 1), { index: TRUCK_B, cells: 0.5 });
  assert.deepEqual(pull(3.5, 5.5), { index: TRUCK_B, cells: 1 });
  assert.deepEqual([0.3, 0.5, -0.5, 1.2].map(snapped), [0, 1, -1, 1]);
});

test("a tap sends a picked car only to a free cell of its lane", () => {
  const taps = [
    { x: 0.5, y: 4.5 },
    { x: 4.5, y: 4.5 },
    { x: 0.5, y: 3.5 },
  ];
  assert.deepEqual(
    taps.map((point) => sentBy(LOT, CAR_D, point)),
    [-2, 1, 0],
  );
});

test("a screen reader hears where a car is and what stops it", () => {
  assert.equal(
    describeCar(LOT, TRUCK_B),
    "Truck B, column 4, rows 1 to 3. Up: the kerb. Down: 1 free cell, then car D.",
  );
});

test("the result sheet sets the player's own moves against par", () => {
  const told = (moves, outcome) =>
    game.epilogue(lesson.puzzle, lesson.answer, {
      state: game.stateOf(lesson.puzzle, moves),
      outcome,
    });
  assert.match(told(lesson.answer, "solved"), /4 moves\. That is par/);
  assert.match(told([["A", 1], ["C", -1], ["A", -1], ...lesson.answer], "solved"), /3 over par/);
  assert.equal(told(lesson.answer, "gave-up"), "");
});
