import assert from "node:assert/strict";
import { test } from "node:test";
import { percentFilled } from "../../uo/static/kit/races/progress.js";

const SLUGS = ["aquarium", "fillomino", "galaxies", "hashi", "star-battle", "sudoku", "yin-yang"];
const load = async (slug) => (await import(`../../uo/static/games/${slug}/game.js`)).default;

for (const slug of SLUGS) {
  test(`a bar of ${slug} starts empty, and grows on the way to the answer`, async () => {
    const game = await load(slug);
    const { puzzle, answer } = game.lesson;
    const state = game.blank(puzzle);
    const bars = [percentFilled(game, puzzle, state)];
    for (const [index, value] of game.stateOf(puzzle, answer).entries()) {
      state[index] = value;
      bars.push(percentFilled(game, puzzle, state));
    }
    assert.equal(bars[0], 0);
    assert.deepEqual(
      bars,
      bars.toSorted((a, b) => a - b),
    );
    assert.ok(bars.at(-1) > 90 && bars.at(-1) < 100, `${bars.at(-1)}`);
  });
}

test("a wrong entry fills a bar as much as a right one", async () => {
  const game = await load("star-battle");
  const { puzzle, answer } = game.lesson;
  const withStarAt = (star) =>
    game.stateOf(
      puzzle,
      answer.map((_, cell) => cell === star),
    );
  const [right, wrong] = [1, 0].map((value) => withStarAt(answer.indexOf(value)));
  assert.equal(percentFilled(game, puzzle, wrong), percentFilled(game, puzzle, right));
});
