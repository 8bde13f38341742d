// What the engine tests ask of JavaScript beyond a single call.

import assert from "node:assert/strict";
import { hashSeed, stream } from "../../uo/static/kit/stream.js";
import { hintsFor, tooLongIn } from "../support/hints.js";

const MOST_HINTS = 150;

const load = (slug, name) => import(`../../uo/static/games/${slug}/${name}.js`);

export function sampleStream(seed) {
  const eight = (draw) => Array.from({ length: 8 }, draw.bind(null, stream(seed)));
  return {
    seed,
    hash: hashSeed(seed),
    words: eight((draws) => draws.word()),
    int_1000: eight((draws) => draws.int(1000)),
    shuffle_0_to_9: stream(seed).shuffle([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
  };
}

export async function refusal(slug, order) {
  const { generate } = await load(slug, "engine");
  try {
    await generate(order);
  } catch (error) {
    return error.name;
  }
  return null;
}

export async function withNoAttempts(slug, slot) {
  return (await load(slug, "generator")).generate(slot, stream("unlucky"), 0);
}

function followHints(game, { puzzle, answer }, state) {
  const rules = [];
  while (game.check(puzzle, game.answerOf(puzzle, state)) !== null) {
    const hint = game.mistake(puzzle, state, answer) ?? game.deduction(puzzle, state, answer);
    assert.ok(hint, `hints ran out at ${JSON.stringify(state)}`);
    assert.match(hint.text, /^[A-Z0-9“].*[.!?”]$/u);
    assert.doesNotMatch(hint.text, /undefined|NaN|null|\[object| {2}/);
    assert.ok(hint.targets.length > 0, `nothing lights up for: ${hint.text}`);
    assert.ok(
      hint.changes.some(([index, value]) => state[index] !== value),
      `no move for: ${hint.text}`,
    );
    for (const [index, value] of hint.changes) state[index] = value;
    rules.push(hint.rule);
    assert.ok(rules.length <= 10 * state.length, `hints go round in circles: ${hint.text}`);
  }
  assert.deepEqual(game.problems(puzzle, state), []);
  return rules;
}

/** Finish a puzzle by hints from blank, from half done, and from half done with slips in it. */
export async function finishByHints(slug, order) {
  const { default: game } = await load(slug, "game");
  const made = order ? await (await load(slug, "engine")).generate(order) : game.lesson;
  const draws = stream(order?.code ?? "lesson");
  const solved = game.stateOf(made.puzzle, made.answer);
  const blank = game.blank(made.puzzle);
  const halfDone = blank.map((value, index) => (draws.chance(0.5) ? solved[index] : value));
  const entered = solved.filter((value, index) => value !== blank[index]);
  const withSlips = halfDone.map((value, index) =>
    blank[index] === 0 && draws.chance(0.05) ? draws.pick(entered) : value,
  );
  assert.deepEqual(game.answerOf(made.puzzle, solved), made.answer);
  assert.deepEqual(game.problems(made.puzzle, blank), []);
  return [blank, halfDone, withSlips].map((state) => followHints(game, made, [...state]));
}

/** Solve a puzzle by hints, and name their rules. A what-if sketches first and lights up last. */
export async function rulesOfHints(slug, made) {
  const hints = hintsFor((await load(slug, "game")).default, made);
  assert.deepEqual(JSON.parse(JSON.stringify(hints)), hints);
  for (const { whatIf } of hints.filter((hint) => hint.whatIf)) {
    const [first, last] = [whatIf[0], whatIf.at(-1)];
    assert.ok([...first.marks, ...first.reasons].some((part) => part.startsWith("sketch:")));
    assert.ok(last.reasons.length > 0 || "refutes" in last, last.text);
  }
  return hints.map(({ rule }) => rule);
}

/** Follow a puzzle's hints, and count them. A card game can go on for long, so they are capped. */
export async function wordyHints(slug, made) {
  const { default: game } = await load(slug, "game");
  const { puzzle, answer } = made.puzzle ? made : await (await load(slug, "engine")).generate(made);
  const state = game.blank(puzzle);
  const wordy = [];
  let count = 0;
  for (; count < MOST_HINTS && game.check(puzzle, game.answerOf(puzzle, state)); count++) {
    const hint = game.deduction(puzzle, state, answer);
    if (!hint) break;
    wordy.push(...tooLongIn(hint));
    for (const [index, value] of hint.changes) state[index] = value;
  }
  return { count, wordy };
}

export async function boardStates(slug, { puzzle, answer }) {
  const { default: game } = await load(slug, "game");
  return { blank: game.blank(puzzle), solved: game.stateOf(puzzle, answer) };
}
