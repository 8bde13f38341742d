import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import test from "node:test";
import { hold, isRepeat, restOf } from "../../uo/static/kit/play/held-hint.js";
import { withChanges } from "../../uo/static/kit/play/history.js";

const GAMES = new URL("../../uo/static/games/", import.meta.url);

async function lessonOf(slug) {
  const { default: game } = await import(new URL(`${slug}/game.js`, GAMES));
  const { puzzle, answer } = game.lesson;
  const blank = game.blank(puzzle);
  return {
    game,
    blank,
    deduce: (state) => hold(game.deduction(puzzle, state, answer), state),
    fault: (state) => hold(game.mistake(puzzle, state, answer), state),
    rest: (held, state) => restOf(held, { game, puzzle, answer, state }),
    isSolved: (state) => game.check(puzzle, game.answerOf(puzzle, state)) === null,
  };
}

const isPuzzleGame = (slug) => existsSync(new URL(`${slug}/game.js`, GAMES));

for (const slug of readdirSync(GAMES).filter(isPuzzleGame)) {
  test(`${slug}: a hint lasts while any target is left, and no longer`, async () => {
    const { blank, deduce, rest, isSolved } = await lessonOf(slug);
    for (let state = blank; !isSolved(state); ) {
      const held = deduce(state);
      const begun = rest(held, withChanges(state, held.changes.slice(0, 1)));
      if (held.changes.length > 1 && held.targets.length > 1) {
        assert.ok(begun, held.text);
        assert.ok(isRepeat(begun, held), held.text);
      }
      state = withChanges(state, held.changes);
      assert.equal(rest(held, state), null, held.text);
    }
  });
}

test("a hint goes with the entries that it rests on, but not with others", async () => {
  const { blank, deduce, rest } = await lessonOf("star-battle");
  const starred = withChanges(blank, deduce(blank).changes);
  assert.equal(rest(deduce(starred), blank), null);

  const held = deduce(withChanges(blank, [[0, 2]]));
  assert.equal(rest(held, blank).text, held.text);
});

test("a mistake is pointed out until it is mended, and gives no other away", async () => {
  const { blank, fault, rest } = await lessonOf("fillomino");
  const held = fault(withChanges(blank, [[1, 7]]));
  const slipped = withChanges(blank, [[15, 9]]);

  assert.deepEqual(rest(held, withChanges(slipped, [[1, 6]])).targets, ["cell:1"]);
  assert.equal(rest(held, withChanges(slipped, [[1, 3]])), null);
  assert.equal(rest(held, slipped), null);
});

test("a double bridge carries out a hint of at least one", async () => {
  const { blank, deduce, rest } = await lessonOf("hashi");
  const held = { ...deduce(blank), targets: ["gap:0"], changes: [[0, 1]] };
  assert.equal(rest(held, withChanges(blank, [[0, 2]])), null);
});
