import assert from "node:assert/strict";
import { test } from "node:test";
import * as cast from "../../../uo/static/games/the-register/cast.js";
import { generate, SLOTS } from "../../../uo/static/games/the-register/engine.js";
import game from "../../../uo/static/games/the-register/game.js";
import * as drawn from "../../../uo/static/games/the-register/generator.js";
import * as scenery from "../../../uo/static/games/the-register/scenery.js";
import { CROSS, Layout, TICK } from "../../../uo/static/games/the-register/state.js";
import { evidence, opening, reveal } from "../../../uo/static/games/the-register/story.js";
import { tell } from "../../../uo/static/games/the-register/telling.js";
import { Wording } from "../../../uo/static/games/the-register/wording.js";
import { ALPHABET } from "../../../uo/static/kit/engines/interface.js";
import { hintsFor } from "../../support/hints.js";

const cases = SLOTS.flatMap((slot) =>
  [...ALPHABET.slice(0, 8)].map((letter) => generate({ ...slot, code: `CASE${letter}234` })),
);

// The lesson's items.
const [CRUMB, LARK, QUILL, ROOM_21, ROOM_22, ROOM_23, SIX, SEVEN] = [0, 1, 2, 3, 4, 5, 6, 7];
const { puzzle, answer } = game.lesson;

function marked(...marks) {
  const state = game.blank(puzzle);
  for (const [item, other, mark] of marks) state[new Layout(puzzle).box(item, other)] = mark;
  return state;
}

test("there are words for all that the generator draws", () => {
  const { hotel, night, loot } = drawn.SETTINGS;
  const { HOTELS, NIGHTS, LOOT, THINGS } = scenery;
  assert.deepEqual(
    [cast.GUESTS, cast.WITNESSES, THINGS, HOTELS, NIGHTS, LOOT].map((list) => list.length),
    [drawn.GUESTS, drawn.WITNESSES, drawn.THINGS, hotel, night, loot],
  );
});

test("a case is told in whole sentences, and a statement names just its own items", () => {
  for (const { puzzle, answer } of cases) {
    const wording = new Wording(puzzle);
    const told = puzzle.statements.map((statement) => tell(wording, statement).words);
    for (const text of [opening(puzzle), evidence(puzzle), reveal(puzzle, answer), ...told]) {
      assert.match(text, /^[A-Z].*[.!?”]$/u);
      assert.doesNotMatch(text, /undefined|…|\. [a-z]| {2}/u);
    }
    for (const [place, text] of told.entries()) {
      const fact = text.replace(/three (different )?people|(made|for) three/, "");
      const { items } = puzzle.statements[place];
      for (const item of items) assert.ok(text.includes(wording.words[item]), text);
      const named = wording.words.filter((word) => RegExp(`\\b${word}\\b`).test(fact));
      assert.equal(named.length, items.length, text);
    }
  }
});

test("every wording of a comparison puts its two guests the right way round", () => {
  const wording = new Wording(puzzle);
  const meanings = {
    earlier: /Crumb.*(before|already here).*Lark|Lark.*later than.*Crumb/,
    "hour-before": /Crumb.*an hour before.*Lark|Lark.*hour after.*Crumb/,
    lower: /Crumb.*lower.*Lark|Lark.*higher.*Crumb/,
  };
  for (const [form, meaning] of Object.entries(meanings)) {
    for (let seed = 0; seed < 30; seed++) {
      const statement = { form, items: [CRUMB, LARK], witness: 0, wording: seed };
      assert.match(tell(wording, statement).words, meaning);
    }
  }
});

test("hints close every case, and between them use the everyday deductions", () => {
  const rules = cases.flatMap((made) => hintsFor(game, made).map((hint) => hint.rule));
  assert.deepEqual([...new Set(rules)].sort(), [
    "accusation",
    "cross-reference",
    "either-or",
    "either-way",
    "last-left",
    "nothing-in-common",
    "order",
    "plain-fact",
    "two-people",
  ]);
});

test("a hint starts from the player's own marks", () => {
  const state = marked([QUILL, ROOM_22, CROSS], [QUILL, ROOM_23, CROSS]);
  const { text } = game.deduction(puzzle, state, answer);
  assert.equal(text, "Only one room is left for Miss Quill, so Miss Quill had Room 21.");
});

test("two guests with the same two rooms left keep them from a third", () => {
  const bare = { ...puzzle, guests: [5, 19, 28, 36], things: [6, 11, 16, 20], statements: [] };
  const state = game.blank(bare);
  for (const box of [2, 3, 6, 7]) state[box] = CROSS;
  const { rule, text } = game.deduction(bare, state, []);
  assert.equal(rule, "two-for-two");
  assert.match(text, /^Between them, Mr Crumb and Mrs Lark must take Room 21 and Room 22/);
});

test("a wrong tick is pointed out before a wrong cross", () => {
  const state = marked([CRUMB, ROOM_22, CROSS], [LARK, SIX, TICK]);
  const { text } = game.mistake(puzzle, state, answer);
  assert.equal(text, "The tick where Mrs Lark meets 6 pm is wrong.");
});

test("marks that disagree are named", () => {
  const problem = (...marks) => game.problems(puzzle, marked(...marks))[0].text;
  const crumbIn22 = [CRUMB, ROOM_22, TICK];
  assert.equal(problem(crumbIn22, [LARK, ROOM_22, TICK]), "Room 22 can go with only one guest.");
  assert.equal(
    problem(crumbIn22, [LARK, ROOM_21, CROSS], [LARK, ROOM_23, CROSS]),
    "No room is left for Mrs Lark.",
  );
  assert.match(
    problem(crumbIn22, [CRUMB, SEVEN, TICK], [ROOM_22, SEVEN, CROSS]),
    /^Mr Crumb is ticked with Room 22 and 7 pm, but/,
  );
  assert.equal(problem([LARK, ROOM_21, TICK]), "Your marks go against statement 2.");
});
