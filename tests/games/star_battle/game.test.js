import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../../uo/static/games/star-battle/engine.js";
import game from "../../../uo/static/games/star-battle/game.js";
import { autoDots } from "../../../uo/static/games/star-battle/gestures.js";
import { Units } from "../../../uo/static/games/star-battle/position.js";
import { BLANK, DOT, STAR } from "../../../uo/static/games/star-battle/state.js";
import { eliminating } from "../../../uo/static/kit/board/marks.js";
import { hintsAt, rulesOf } from "../../support/hints.js";

const { puzzle, answer } = game.lesson;

/** A state of the lesson's board, drawn as rows of `-`, `*` and `.` from the top. */
function drawn(...rows) {
  const signs = rows.join("").padEnd(answer.length, "-");
  return [...signs].map((sign) => "-*.".indexOf(sign));
}

const stroke = (row, cells, how) =>
  eliminating(drawn(row), cells, { alternate: false, done: true, ...how }).flat();

test("a tap cycles dot, star, blank, and an alternate tap goes straight to a star", () => {
  const after = (how) => [..."-.*"].map((sign) => stroke(sign, [0], how)[1]);
  assert.deepEqual(after({}), [DOT, STAR, BLANK]);
  assert.deepEqual(after({ alternate: true }), [STAR, STAR, BLANK]);
});

test("a drag paints dots, or rubs them out from a dot, and spares stars", () => {
  assert.deepEqual(stroke("-*.-", [0, 1, 2, 3]), [0, DOT, 3, DOT]);
  assert.deepEqual(stroke(".*.-", [0, 1, 2, 3]), [0, BLANK, 2, BLANK]);
});

test("no star flashes up under a press that may become a drag", () => {
  assert.deepEqual(stroke(".", [0], { done: false }), []);
});

test("a star dots its neighbours, and a unit only once that is full", () => {
  const dots = (stars) => [...autoDots(new Units({ ...puzzle, stars }), drawn("----*"))];
  assert.deepEqual(new Set(dots(1)), new Set([0, 1, 2, 3, 8, 9, 14, 19, 24]));
  assert.deepEqual(new Set(dots(2)), new Set([3, 8, 9]));
});

test("touching stars, too many stars and too many dots are shown as broken", () => {
  const texts = (...rows) => game.problems(puzzle, drawn(...rows)).map(({ text }) => text);
  assert.deepEqual(texts("----*", "---*-"), ["Stars may not touch, even at a corner."]);
  assert.deepEqual(texts("*---*"), ["Row 1 has 2 stars, but takes only 1."]);
  assert.deepEqual(texts("----."), [
    "The region at row 1, column 5 has too many dots to hold 1 star.",
  ]);
});

test("a wrong star is pointed out before a wrong dot", () => {
  assert.match(game.mistake(puzzle, drawn("----.", "*"), answer).text, /star at row 2, column 1/);
  assert.match(game.mistake(puzzle, drawn("----."), answer).text, /dot at row 1, column 5/);
});

const hintsIn = (size, difficulty, engine = 1) =>
  hintsAt(game, generate, { size, difficulty, engine }, "ABCDEF");

test("an easy puzzle needs only the easy hints", () => {
  assert.deepEqual(rulesOf(hintsIn(6, "easy")), new Set(["last-room", "one-line", "crowding"]));
});

test("hard puzzles use every short deduction, each in few words", () => {
  const rules = rulesOf(hintsIn(10, "hard"));
  for (const rule of [
    "tight-fit",
    "several-lines",
    "squeeze",
    "overflow",
    "shortfall",
    "what-if",
  ]) {
    assert.ok(rules.has(rule), rule);
  }
});

test("a what-if goes from the star that it supposes to a contradiction, marking no cell twice", () => {
  const whatIfs = hintsIn(10, "hard").filter(({ whatIf }) => whatIf);
  assert.ok(whatIfs.some(({ whatIf }) => whatIf.length > 2));
  for (const { whatIf, changes } of whatIfs) {
    assert.ok(whatIf[0].marks.includes(`sketch:${changes[0][0]}:${STAR}`));
    assert.match(whatIf.at(-1).text, /^But /);
    const cells = whatIf.flatMap(({ marks }) => marks.map((mark) => mark.split(":")[1]));
    assert.equal(new Set(cells).size, cells.length);
  }
});

test("from version 2, a hard puzzle needs hard counts and no what-if", () => {
  for (const sign of "ABCDEF") {
    const rules = rulesOf(
      hintsAt(game, generate, { size: 10, difficulty: "hard", engine: 2 }, sign),
    );
    assert.ok(
      ["squeeze", "shortfall", "overflow"].some((rule) => rules.has(rule)),
      sign,
    );
    assert.ok(![...rules].some((rule) => rule.endsWith("what-if")), sign);
  }
});
