import assert from "node:assert/strict";
import { test } from "node:test";
import griddles from "../../uo/static/games/griddles/game.js";
import { Adviser } from "../../uo/static/kit/given/adviser.js";
import { withChanges } from "../../uo/static/kit/play/history.js";

const ones = [[1], [1], [1]];
/** Any three cells that share no line. */
const ROOKS = { game: "griddles", w: 3, h: 3, rows: ones, cols: ones };
const DIAGONAL = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const BLANK = griddles.blank(ROOKS);

/** Node has no web workers, so the same deductions are made in place. */
function adviserOf(answers, answer, isLate = false) {
  const adviser = new Adviser("griddles", griddles, { puzzle: ROOKS, answer, answers });
  adviser.thinker.deduce = async (...question) =>
    isLate ? { found: null, isLate } : { found: griddles.deduction(...question) };
  return (state) => adviser.advise(state, () => "The move.");
}

test("where deductions stop, a hint says so and offers a cell", async () => {
  const hint = await adviserOf("several", DIAGONAL)(BLANK);
  assert.match(hint.text, /go no further.*one possible answer: “The move\.”/);
  assert.deepEqual([hint.changes, hint.targets], [[[0, 1]], ["cell:0"]]);
});

test("deductions that run out of time are not said to have failed", async () => {
  const hint = await adviserOf("one", DIAGONAL, true)(BLANK);
  assert.match(hint.text, /in the time.*move from the answer/);
});

test("an entry is only called wrong if there is one answer", async () => {
  const state = withChanges(BLANK, [[1, 1]]);
  assert.equal((await adviserOf("one", DIAGONAL)(state)).rule, "mistake");
  assert.match((await adviserOf("several", DIAGONAL)(state)).text, /^If your board is right/);
});

test("with several answers, hints lead from any two marks to a win", async () => {
  const advise = adviserOf("several", DIAGONAL);
  const marks = BLANK.flatMap((_, cell) => [1, 2].map((mark) => [cell, mark]));
  for (const start of marks.flatMap((one) => marks.map((other) => [one, other]))) {
    let state = withChanges(BLANK, start);
    for (let hints = 0; griddles.check(ROOKS, griddles.answerOf(ROOKS, state)); hints++) {
      assert.ok(hints < 30, `from ${start}`);
      state = withChanges(state, (await advise(state)).changes);
    }
  }
});

test("with no answer to go by, a hint gives the reason and no move", async () => {
  assert.match(await adviserOf("none", [])(BLANK), /has no answer/);
  assert.match(await adviserOf("undecided", [])(BLANK), /no cell to offer/);
});
