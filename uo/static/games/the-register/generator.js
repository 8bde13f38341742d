/**
 * From a case number to a case.
 *
 * Hotels, guests and witnesses are only numbers here. The board has the words for them.
 */

import { grade, settle } from "../../kit/engines/deduction.js";
import { range } from "../../kit/engines/grid.js";
import { Stream } from "../../kit/stream.js";
import { itemsIn, Position } from "./position.js";
import { answerFrom } from "./rules.js";
import { countSolutions, RULES, TIERS } from "./solver.js";
import { GUEST, KINDS } from "./statements.js";
import { drawStatement, sorted } from "./testimony.js";

/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Answer, Puzzle } from "./rules.js" */
/** @import { Row, Statement } from "./statements.js" */

const VERSION = 1;
const MODE = "cold";
export const SETTINGS = { hotel: 16, night: 12, loot: 16, floor: 4, hour: 5 };
export const GUESTS = 40;
export const THINGS = 24;
export const WITNESSES = 14;
const WORDINGS = 10_000;

const MOST_ATTEMPTS = 200;
const MOST_DRAWS = 200;

/**
 * @typedef {object} Level
 * @property {number} size
 * @property {[fewest: number, most: number]} lengths How many statements a case may have.
 * @property {string[]} recipes One that is listed twice is drawn twice as often.
 */

const PLAIN = ["same", "not", "neither", "one-of", "strangers"];
const ORDERED = ["earlier", "hour-before", "lower", "next-door"];
/** @type {Record<string, Level>} */
const LEVELS = {
  easy: { size: 3, lengths: [5, 7], recipes: [...PLAIN, "same", "not"] },
  medium: { size: 4, lengths: [7, 10], recipes: [...PLAIN, ...ORDERED, "same", "hour-before"] },
  hard: {
    size: 5,
    lengths: [9, 13],
    recipes: [...PLAIN, ...ORDERED, "same", "not", "either", "pair"],
  },
};

/**
 * @param {Slot} slot
 * @param {string} code
 * @returns {Made<Puzzle, Answer>}
 */
export function generate({ difficulty }, code) {
  const tier = String(difficulty);
  const stream = new Stream(`${code.slice(0, 4)}-${code.slice(4)}|${tier}|${MODE}|v${VERSION}`);
  const [setting, people, clues] = ["setting", "people", "clues"].map((name) => stream.fork(name));
  const { size } = LEVELS[tier];
  const guests = sorted(people.shuffle(range(GUESTS)).slice(0, size));
  const things = sorted(people.shuffle(range(THINGS)).slice(0, size));
  const witnesses = people.shuffle(range(WITNESSES));
  const rows = fillRegister(size, people);
  const statements = takeStatements(tier, rows, clues);
  const evidence = bestHidden(size, statements, clues);
  const puzzle = {
    game: "the-register",
    setting: Object.fromEntries(
      Object.entries(SETTINGS).map(([name, count]) => [name, setting.int(count)]),
    ),
    guests,
    things,
    statements: statements.map((statement, place) => ({
      ...statement,
      witness: witnesses[place % WITNESSES],
      wording: clues.int(WORDINGS),
    })),
    evidence,
  };
  return { puzzle, answer: answerFrom(rows, evidence) };
}

/**
 * @param {number} size
 * @param {Stream} stream
 */
function fillRegister(size, stream) {
  const columns = KINDS.slice(1).map((kind) =>
    stream.shuffle(range(size).map((value) => kind * size + value)),
  );
  return range(size).map((guest) => [guest, ...columns.map((column) => column[guest])]);
}

/**
 * @param {string} tier
 * @param {Row[]} rows
 * @param {Stream} stream
 */
function takeStatements(tier, rows, stream) {
  const level = LEVELS[tier];
  const [fewest, most] = level.lengths;
  for (let attempt = 1; ; attempt++) {
    const gathered = gather(level, rows, stream);
    const needed = withoutSpares(level.size, stream.shuffle(gathered));
    const fits = fewest <= needed.length && needed.length <= most;
    if (fits && grade(new Position(level.size, needed), TIERS) === tier) {
      return stream.shuffle(needed);
    }
    if (attempt === MOST_ATTEMPTS) return gathered;
  }
}

/**
 * Keep each statement that tells the solver something new, until it can finish.
 * @param {Level} level
 * @param {Row[]} rows
 * @param {Stream} stream
 */
function gather(level, rows, stream) {
  /** @type {Statement[]} */
  const kept = [];
  const position = new Position(level.size, kept);
  for (const statement of offers(level, rows, stream)) {
    const before = [...position.may];
    kept.push(statement);
    settle(position, RULES);
    if (position.may.every((may, item) => may === before[item])) kept.pop();
    if (position.isDecided()) break;
  }
  return kept;
}

/**
 * Yield statements at random, and at the cap the plain truth, which always suffices.
 * @param {Level} level
 * @param {Row[]} rows
 * @param {Stream} stream
 */
function* offers(level, rows, stream) {
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    yield drawStatement(stream.pick(level.recipes), rows, stream);
  }
  for (const [guest, ...items] of rows) {
    for (const item of items) yield { form: "same", items: [guest, item] };
  }
}

/**
 * Drop every statement that the solution is unique without, by any reasoning at all.
 * @param {number} size
 * @param {Statement[]} statements
 */
function withoutSpares(size, statements) {
  let needed = statements;
  for (const statement of statements) {
    const rest = needed.filter((other) => other !== statement);
    if (countSolutions(new Position(size, rest), 2) === 1) needed = rest;
  }
  return needed;
}

/**
 * Choose as evidence an item whose guest takes the most statements to deduce.
 * @param {number} size
 * @param {Statement[]} statements
 * @param {Stream} stream
 */
function bestHidden(size, statements, stream) {
  const stalled = statements.map((statement) => {
    const rest = statements.filter((other) => other !== statement);
    const position = new Position(size, rest);
    settle(position, RULES);
    return position;
  });
  const items = range(KINDS.length * size).slice(size);
  const needs = items.map(
    (item) =>
      stalled.filter(({ may, kinds }) => itemsIn(may[item] & kinds[GUEST]).length > 1).length,
  );
  const most = Math.max(...needs);
  return stream.pick(items.filter((_, place) => needs[place] === most));
}
