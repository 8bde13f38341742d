import assert from "node:assert/strict";
import { test } from "node:test";
import { tightBands } from "../../../uo/static/games/star-battle/bands.js";
import { grounds, verdict } from "../../../uo/static/games/star-battle/claims.js";
import { generate } from "../../../uo/static/games/star-battle/engine.js";
import { capacity } from "../../../uo/static/games/star-battle/placements.js";
import { Position, Units } from "../../../uo/static/games/star-battle/position.js";
import { COUNTS, fitStars } from "../../../uo/static/games/star-battle/solver.js";
import { settle } from "../../../uo/static/kit/engines/deduction.js";
import { gridOf, range } from "../../../uo/static/kit/engines/grid.js";
import { Stream } from "../../../uo/static/kit/stream.js";

test("the stars that fit in a room are as many as plain search finds", () => {
  const stream = new Stream("rooms");
  for (let round = 0; round < 300; round++) {
    const grid = gridOf(1 + stream.int(6), 1 + stream.int(6));
    const room = range(grid.size).filter(() => stream.chance(0.55));
    const most = ([cell, ...rest]) => {
      if (cell === undefined) return 0;
      const clear = rest.filter((other) => !grid.touching[cell].includes(other));
      return Math.max(most(rest), 1 + most(clear));
    };
    assert.equal(capacity(grid, room, 10), most(room), `${grid.width}: ${room}`);
  }
});

test("from any sound position, every count is right and can be put in two sentences", () => {
  const stream = new Stream("counts");
  const rules = new Set();
  for (const size of [8, 10]) {
    const { puzzle, answer } = generate({ size, difficulty: "medium", code: "STAR23", engine: 1 });
    for (let round = 0; round < 40; round++) {
      const position = new Position(new Units(puzzle));
      position.ruleOut(range(answer.length).filter((cell) => !answer[cell] && stream.chance(0.3)));
      if (round % 2) settle(position, [fitStars]);
      for (const finding of COUNTS.flatMap((deduce) => deduce(position))) {
        const { rule, room, least, stars, dots, fails } = finding;
        assert.ok(!fails && room.filter((cell) => answer[cell]).length >= least, rule);
        assert.ok(stars.every((cell) => answer[cell]) && !dots.some((cell) => answer[cell]), rule);
        const text = `${grounds(position, finding)} ${verdict(position, finding)}`;
        assert.match(text, /^[A-Z][^.]+\. [A-Z][^.]+\.$/);
        rules.add(rule);
      }
    }
  }
  const named = ["squeeze", "shortfall", "overflow", "scattered-lines", "fish", "innies", "outies"];
  assert.deepEqual(rules, new Set(named));
});

test("bands are counted rightly among forty regions", () => {
  // Each row is a region, but for one cell that the last row lends to the first region.
  const regions = range(1600).map((cell) => (cell === 1599 ? 0 : Math.floor(cell / 40)));
  const bands = tightBands(new Position(new Units({ w: 40, h: 40, stars: 8, regions })), 40);
  assert.deepEqual(new Set(bands.flatMap(({ spare }) => spare)), new Set([1599]));
  assert.ok(bands.every(({ lines, regions }) => lines.length === regions.length));
});
