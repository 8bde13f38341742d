/** From a stream to an island: deal the roles, then change statements until they make a puzzle. */

import { range } from "../../kit/engines/grid.js";
import { Stream } from "../../kit/stream.js";
import { Island } from "./position.js";
import { LOOKS } from "./rules.js";
import { argue, EASY_CHAIN, LONGEST_CHAIN } from "./solver.js";
import { couldSay, KNAVE, KNIGHT, SPY } from "./statements.js";
import { bitCount, Worlds } from "./worlds.js";

/** @import { Made, Slot } from "../../kit/engines/interface.js" */
/** @import { Answer, Puzzle } from "./rules.js" */
/** @import { Claim, Form, Statement } from "./statements.js" */

const MOST_ATTEMPTS = 200;
const MOST_DRAWS = 400;
const MOST_OF_A_SHAPE = 2;
const WORDINGS = 1000;
const RESERVE_SEED = "knaves|reserve";

/**
 * @typedef {object} Recipe
 * @property {Form} form
 * @property {number} subjects How many islanders it is about.
 * @property {number[]} [roles] Knight and knave, unless given.
 * @property {boolean} [isMixed] Whether its second claim is of the other role.
 */

/**
 * @typedef {object} Level
 * @property {number[]} sizes
 * @property {boolean} hasSpy
 * @property {number[]} chains The least and the most that the longest what-if may follow.
 * @property {Recipe[]} recipes One that is listed twice is drawn twice as often.
 */

const EVERYONE = 8;

/** @type {Recipe[]} */
const PLAIN = [
  { form: "all", subjects: 1 },
  { form: "all", subjects: 1 },
  { form: "none", subjects: 1 },
  { form: "all", subjects: 2 },
  { form: "all", subjects: 2, isMixed: true },
  { form: "none", subjects: 2 },
  { form: "some", subjects: 2 },
  { form: "one", subjects: 2 },
];
/** @type {Recipe[]} */
const COUNTING = [
  { form: "some", subjects: 2, isMixed: true },
  { form: "one", subjects: 3 },
  { form: "two", subjects: 3 },
  { form: "several", subjects: 3 },
];
/** @type {Recipe[]} */
const OF_EVERYONE = [
  { form: "one", subjects: EVERYONE },
  { form: "two", subjects: EVERYONE },
  { form: "some", subjects: EVERYONE },
];
/** @type {Recipe[]} */
const OF_THE_SPY = [
  { form: "all", subjects: 1, roles: [SPY] },
  { form: "none", subjects: 1, roles: [SPY] },
  { form: "some", subjects: 2, roles: [SPY] },
];
/** @type {Recipe} */
const ALIKE = { form: "alike", subjects: 2 };

const SHORT = [0, EASY_CHAIN];
const LONG = [EASY_CHAIN + 1, LONGEST_CHAIN];
/** @type {Record<string, Level>} */
const LEVELS = {
  easy: {
    sizes: [3, 4, 4],
    hasSpy: false,
    chains: SHORT,
    recipes: [...PLAIN, ALIKE, ...OF_EVERYONE],
  },
  medium: { sizes: [5, 6], hasSpy: false, chains: LONG, recipes: [...PLAIN, ALIKE, ...COUNTING] },
  hard: {
    sizes: [6, 7, 8],
    hasSpy: true,
    chains: LONG,
    recipes: [...PLAIN, ...COUNTING, ...OF_THE_SPY],
  },
};
export const SLOTS = Object.keys(LEVELS).map((difficulty) => ({ size: null, difficulty }));

/**
 * @param {Slot} slot
 * @param {Stream} stream
 * @returns {Made<Puzzle, Answer>}
 */
export function generate(slot, stream, attempts = MOST_ATTEMPTS) {
  const level = LEVELS[String(slot.difficulty)];
  const size = stream.pick(level.sizes);
  const worlds = new Worlds(size, level.hasSpy);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const roles = dealRoles(size, level.hasSpy, stream);
    const statements = findStatements(level, worlds, roles, stream);
    if (!statements) continue;
    const puzzle = {
      game: "knaves",
      islanders: roles.map(() => stream.int(LOOKS)),
      spy: level.hasSpy,
      statements: statements.map((each) => ({ ...each, wording: stream.int(WORDINGS) })),
    };
    return { puzzle, answer: roles };
  }
  return generate(slot, new Stream(RESERVE_SEED));
}

/**
 * @param {number} size
 * @param {boolean} hasSpy
 * @param {Stream} stream
 */
function dealRoles(size, hasSpy, stream) {
  const roles = range(size).map(() => stream.pick([KNIGHT, KNAVE]));
  if (hasSpy) roles[stream.int(size)] = SPY;
  return roles;
}

/**
 * Offer each speaker in turn new words, and keep any that let in no more answers.
 * @param {Level} level
 * @param {Worlds} worlds
 * @param {number[]} roles
 * @param {Stream} stream
 */
function findStatements(level, worlds, roles, stream) {
  /** @type {Statement[]} */
  const said = [];
  const allowed = roles.map(() => worlds.every);
  let answers = worlds.count;
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const speaker = draw % roles.length;
    const statement = drawStatement(stream.pick(level.recipes), roles.length, stream);
    if (!couldSay(roles[speaker], statement, roles) || isDull(speaker, statement, said)) continue;
    const allowing = worlds.allowing(speaker, statement);
    const left = bitCount(worlds.common(allowed, speaker) & allowing);
    if (left > answers) continue;
    [said[speaker], allowed[speaker], answers] = [statement, allowing, left];
    if (answers === 1 && roles.every((_, each) => bitCount(worlds.common(allowed, each)) > 1)) {
      const [least, most] = level.chains;
      const { isWhole, longestChain } = argue(new Island(said, level.hasSpy), most);
      return isWhole && longestChain >= least ? said : null;
    }
  }
  return null;
}

/**
 * @param {Recipe} recipe
 * @param {number} size
 * @param {Stream} stream
 * @returns {Statement}
 */
function drawStatement({ form, subjects, roles = [KNIGHT, KNAVE], isMixed }, size, stream) {
  const islanders = stream.shuffle(range(size)).slice(0, subjects);
  const role = stream.pick(roles);
  /** @type {Claim[]} */
  const claims = islanders.sort((a, b) => a - b).map((islander) => [islander, role]);
  if (isMixed) claims[1][1] = role === KNIGHT ? KNAVE : KNIGHT;
  return { form, claims };
}

/**
 * Refuse a bare “I am a knight” or “I am a knave”, and too much of what others have said.
 * @param {number} speaker
 * @param {Statement} statement
 * @param {Statement[]} said With gaps for those who have yet to speak.
 */
function isDull(speaker, { form, claims }, said) {
  const [[subject, role]] = claims;
  const ofItsShape = said.filter(
    (each, islander) =>
      islander !== speaker && each.form === form && each.claims.length === claims.length,
  );
  return (
    (claims.length === 1 && subject === speaker && role !== SPY) ||
    ofItsShape.some((each) => `${each.claims}` === `${claims}`) ||
    ofItsShape.length >= MOST_OF_A_SHAPE
  );
}
