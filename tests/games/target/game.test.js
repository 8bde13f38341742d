import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../../uo/static/games/target/draft.js";
import { generate, SLOTS } from "../../../uo/static/games/target/engine.js";
import game from "../../../uo/static/games/target/game.js";
import { positionOf } from "../../../uo/static/games/target/state.js";
import { hintFor } from "../../../uo/static/kit/play/hints.js";
import { withChanges } from "../../../uo/static/kit/play/history.js";
import { stream } from "../../../uo/static/kit/stream.js";

const PUZZLE = { game: "target", numbers: [2, 3, 6, 7, 10, 25], target: 156 };
const CODES = Number(process.env.UO_TEST_CODES ?? 12);

const hintAfter = (puzzle, steps) => hintFor(game, { puzzle }, game.stateOf(puzzle, steps));
const plain = (text) => text.replaceAll("\u00a0", " ");
const isSolved = (puzzle, state) => game.check(puzzle, game.answerOf(puzzle, state)) === null;

/** Make so many legal steps at random, or fewer if they hit the target. */
function wander(puzzle, count, draws) {
  let state = [];
  while (state.length < count && !isSolved(puzzle, state)) {
    const next = [...state, 1 + draws.int(144)];
    if (positionOf(puzzle, next).steps.length === next.length) state = next;
  }
  return state;
}

test("hints finish a puzzle after any number of random steps, in two short sentences each", () => {
  const draws = stream("wrong moves");
  const rules = new Set();
  for (const slot of SLOTS) {
    for (let index = 0; index < CODES; index++) {
      const code = Array.from({ length: 6 }, () => draws.pick("23456789ABCDEFGH")).join("");
      const { puzzle, answer } = generate({ ...slot, code });
      for (let wrong = 0; wrong <= 5; wrong++) {
        let state = wander(puzzle, wrong, draws);
        for (let asked = 0; !isSolved(puzzle, state); asked++) {
          const hint = hintFor(game, { puzzle }, state);
          assert.match(hint.text, /^[A-Z\d][^.?]{5,60}[.?]( [A-Z][^.?]{5,45}[.?])?$/);
          assert.ok(asked < 5 && (asked === 0 || hint.rule !== "mistake"), hint.text);
          state = withChanges(state, hint.changes);
          rules.add(hint.rule);
        }
        if (wrong === 0) assert.equal(game.answerOf(puzzle, state).length, answer.length);
      }
    }
  }
  assert.deepEqual(rules, new Set(["work-backwards", "last-step", "mistake"]));
});

test("a hint works backwards from the numbers that the player has", () => {
  const steps = [
    [10, "+", 2],
    [7, "+", 6],
  ];
  assert.equal(
    plain(hintAfter(PUZZLE, steps.slice(0, 1)).text),
    "156 is 13 × 12. Can you make 13?",
  );
  assert.equal(plain(hintAfter(PUZZLE, steps).text), "156 is 13 × 12, and you have both.");
  const hard = { ...PUZZLE, numbers: [2, 5, 6, 9, 25, 100], target: 789 };
  assert.equal(
    plain(hintAfter(hard, []).text),
    "789 is 780 + 9, and 780 is 130 × 6. Can you make 130 from 5, 25 and 100?",
  );
});

test("only the steps that put the target out of reach are taken back", () => {
  const steps = [
    [10, "+", 2],
    [25, "*", 12],
    [300, "*", 7],
  ];
  const one = hintAfter(PUZZLE, steps.slice(0, 2));
  assert.equal(plain(one.text), "There is no way to 156 from here. Take back 25 × 12 = 300.");
  const two = hintAfter(PUZZLE, steps);
  assert.equal(two.text, "There is no way to 156 from here. Take back your last 2 steps.");
  assert.deepEqual(two.changes, [
    [1, 0],
    [2, 0],
  ]);
});

test("nothing is called wrong unasked until the numbers run out", () => {
  const steps = [
    [2, "+", 3],
    [5, "+", 6],
    [11, "+", 7],
    [18, "+", 10],
    [28, "+", 25],
  ];
  const state = game.stateOf(PUZZLE, steps);
  assert.deepEqual(game.problems(PUZZLE, state.slice(0, -1)), []);
  assert.match(game.problems(PUZZLE, state)[0].text, /^That makes 53, and no numbers are left/);
});

/** Type keys, with `=` for Enter and `<` for Backspace. */
function typing(keys) {
  const said = [];
  const draft = new Draft(PUZZLE, { say: (text) => said.push(plain(text)), announce() {} });
  let state = [];
  for (const key of keys) {
    const other = { "=": () => draft.confirm(), "<": () => draft.erase() }[key];
    const changes = other?.() ?? (/\d/.test(key) ? draft.type(key) : draft.chooseSign(key));
    state = withChanges(state, changes);
    draft.follow(state);
  }
  const steps = game.answerOf(PUZZLE, state).map((step) => step.join(""));
  return [...steps, ...said, draft.text].join(" | ");
}

for (const [keys, expected] of [
  ["25*6+3", "25*6 | 150+3 | 153"],
  ["7*2", "7 × 2"],
  ["7*2=", "7*2 | 14"],
  ["7*2-", "7*2 | 14 − "],
  ["7*25", "7*25 | 175"],
  ["3*2=6+6", "3*2 | 6+6 | 12"],
  ["7*2<<+3", "7+3 | 10"],
  ["7+3<", ""],
  ["+", "Choose a number first, then a sign. | "],
  ["7+7", "You have no 7 to use. | "],
  ["3-7", "3 − 7 would go below zero. Try 7 − 3. | "],
  ["3/6", "3 ÷ 6 does not come out whole. Try 6 ÷ 3. | "],
  ["7/3", "7 ÷ 3 does not come out whole. Try another pair. | "],
  ["3*2-6", "3*2 | 6 − 6 leaves nothing, and every step has to stay above zero. | "],
]) {
  test(`typing ${keys}`, () => assert.equal(typing(keys), expected));
}
