import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, SLOTS } from "../../../uo/static/games/knaves/engine.js";
import game from "../../../uo/static/games/knaves/game.js";
import { afterKey, afterTap } from "../../../uo/static/games/knaves/gestures.js";
import { LOOKS } from "../../../uo/static/games/knaves/rules.js";
import {
  allows,
  BLANK,
  NOT_KNAVE,
  NOT_KNIGHT,
  NOT_SPY,
} from "../../../uo/static/games/knaves/state.js";
import { couldSay, KNAVE, KNIGHT, SPY } from "../../../uo/static/games/knaves/statements.js";
import { tell } from "../../../uo/static/games/knaves/telling.js";
import { NAMES, namesIn } from "../../../uo/static/games/knaves/wording.js";
import { ALPHABET } from "../../../uo/static/kit/engines/interface.js";
import { hintFor } from "../../../uo/static/kit/play/hints.js";
import { stream } from "../../../uo/static/kit/stream.js";
import { hintsFor, rulesOf } from "../../support/hints.js";
import { isTrue } from "./reader.js";

const bySlot = SLOTS.map((slot) =>
  [...ALPHABET].map((sign) => generate({ ...slot, code: `TALK2${sign}` })),
);
const islands = bySlot.flat();
const { puzzle, answer } = game.lesson;

test("each place in the line has a name for every look, all with its own initial", () => {
  assert.deepEqual(
    NAMES.map((names) => names.map(([initial]) => initial).join("")),
    [..."ABCDEFGH"].map((initial) => initial.repeat(LOOKS)),
  );
});

test("every sentence, read back as English, means what the engine takes it to", () => {
  const draws = stream("roles");
  for (const { puzzle } of islands) {
    const names = namesIn(puzzle);
    for (const [speaker, statement] of puzzle.statements.entries()) {
      const sentence = tell(puzzle, speaker);
      assert.match(sentence, /^[A-Z][^.]+\.$/u);
      assert.doesNotMatch(sentence, RegExp(`\\b(if|same|${names[speaker]})\\b`, "i"));
      for (let trial = 0; trial < 16; trial++) {
        const roles = names.map(() => draws.pick([KNIGHT, KNAVE]));
        if (puzzle.spy) roles[draws.int(roles.length)] = SPY;
        const meant = couldSay(KNIGHT, statement, roles);
        assert.equal(isTrue(sentence, names, speaker, roles), meant, `${sentence} ${roles}`);
      }
    }
  }
});

test("hints use every deduction, in at most two sentences each", () => {
  const hints = islands.flatMap((made) => hintsFor(game, made));
  assert.deepEqual([...rulesOf(hints)].sort(), [
    "either-way",
    "judged-by-words",
    "one-spy",
    "own-words",
    "taken-at-word",
    "verdict",
    "what-if",
  ]);
  for (const { text } of hints) assert.match(text, /^[A-Z][^.]+\.( [A-Z][^.]+\.)?$/u);
});

test("the argument has more statements to read at each difficulty", () => {
  const readings = bySlot.map(
    (made) =>
      made
        .flatMap((each) => hintsFor(game, each))
        .flatMap(({ reasons }) => reasons.filter((part) => part.startsWith("bubble"))).length,
  );
  assert.ok(readings[1] > 1.5 * readings[0] && readings[2] > 1.5 * readings[1], `${readings}`);
});

test("hints finish from any marks at all, and never make a wrong one", () => {
  const draws = stream("slips");
  for (const made of islands) {
    const marks = made.puzzle.spy ? NOT_SPY + 1 : KNAVE + 1;
    const state = [...made.answer.map(() => draws.int(marks)), BLANK];
    for (let count = 0; state.at(-1) === BLANK; count++) {
      const { changes, text } = hintFor(game, made, state);
      const [[index, mark]] = changes;
      assert.ok(index === made.answer.length || allows(mark, made.answer[index]), text);
      assert.ok(count <= 3 * made.answer.length, text);
      state[index] = mark;
    }
    assert.deepEqual(game.answerOf(made.puzzle, state), made.answer);
  }
});

test("a hint starts from the player's own marks", () => {
  const hint = (...marks) => hintFor(game, game.lesson, [...marks, BLANK]).text;
  assert.equal(
    hint(BLANK, BLANK, BLANK),
    "If Ada were a knight, Ada’s own words would be false. So Ada is a knave.",
  );
  assert.equal(
    hint(BLANK, BLANK, KNAVE),
    "Cleo is a knave, so Cleo’s words are false. That means Ben is a knight.",
  );
  assert.equal(hint(BLANK, BLANK, KNIGHT), "The mark on Cleo is wrong.");
  assert.equal(
    hint(KNAVE, KNAVE, BLANK),
    "Your marks make Ada a knave telling the truth. The mark on Ben is wrong.",
  );
});

test("a what-if numbers the bubbles that it reads, and sketches what follows", () => {
  const made = generate({ ...SLOTS[1], code: "READ2A" });
  const { text, reasons } = game.deduction(made.puzzle, game.blank(made.puzzle));
  assert.match(text, /^Suppose Alma is a knight: then Dmitri is a knave and Esme is a knave\./);
  assert.deepEqual(
    reasons.filter((part) => !part.startsWith("bubble")),
    ["turn:0:1", "turn:3:2", "turn:4:3", "sketch:0:1", "sketch:3:2", "sketch:4:2"],
  );
});

test("marks alone neither solve an island nor show whether they are right", () => {
  assert.equal(game.check(puzzle, game.answerOf(puzzle, [...answer, BLANK])), "shape");
  assert.deepEqual(game.problems(puzzle, [KNIGHT, KNIGHT, KNIGHT, BLANK]), []);
  const problem = (...marks) => game.problems({ ...puzzle, spy: true }, [...marks, BLANK])[0].text;
  assert.equal(problem(SPY, BLANK, SPY), "There is only one spy.");
  assert.equal(problem(KNIGHT, NOT_SPY, KNAVE), "One of them must be the spy.");
});

test("taps go round the marks that an island has, and keys set no others", () => {
  const round = (alternate, hasSpy, mark = BLANK) => {
    const next = afterTap(mark, alternate, hasSpy);
    return next === BLANK ? [] : [next, ...round(alternate, hasSpy, next)];
  };
  assert.deepEqual(round(false, false), [KNIGHT, KNAVE]);
  assert.deepEqual(round(true, false), [KNAVE]);
  assert.deepEqual(round(false, true), [KNIGHT, KNAVE, SPY]);
  assert.deepEqual(round(true, true), [NOT_KNIGHT, NOT_KNAVE, NOT_SPY]);
  assert.deepEqual(round(false, true, NOT_KNIGHT), [KNAVE, SPY]);
  assert.deepEqual(
    [true, false].map((hasSpy) => afterKey(BLANK, "3", hasSpy)),
    [SPY, undefined],
  );
});
