/** Solving by argument: one step at a time, and always the simplest. */

import { AS_KNAVE, AS_KNIGHT, AS_SPY, Island, isOneRole, narrowed } from "./position.js";
import { check } from "./rules.js";

/** @import { Link, Position } from "./position.js" */
/** @import { Puzzle } from "./rules.js" */

export const EASY_CHAIN = 1;
/** The most links that a what-if may follow on its way to a contradiction. */
export const LONGEST_CHAIN = 3;

/**
 * How a supposition fails.
 * @typedef {object} Failure
 * @property {Link[]} chain What follows from it, in order.
 * @property {Position} end Where that leads.
 * @property {number} [speaker] Who could not have spoken there. If nobody, no spy is left.
 */

/**
 * @typedef {{rule: "plain-reading" | "either-way", link: Link}} PlainStep
 * @typedef {{rule: "what-if", link: Link, supposed: Link} & Failure} WhatIf
 * @typedef {PlainStep | WhatIf} Step
 */

/**
 * Known words judge their speaker, a known speaker's words are used, or one suspect is left.
 * @param {Island} island
 * @param {Position} position
 * @returns {Generator<Step>}
 */
function* plainReading(island, position) {
  for (const { links } of island.readings(position)) {
    for (const link of links ?? []) yield { rule: "plain-reading", link };
  }
}

/**
 * The same thing follows from a statement, be its speaker knight or knave.
 * @param {Island} island
 * @param {Position} position
 * @returns {Generator<Step>}
 */
function* eitherWay(island, position) {
  for (const speaker of island.speakers) {
    if (position[speaker] !== (AS_KNIGHT | AS_KNAVE)) continue;
    const [ifKnight, ifKnave] = [AS_KNIGHT, AS_KNAVE].map(
      (roles) => island.read(narrowed(position, { islander: speaker, roles }), speaker) ?? [],
    );
    for (const link of ifKnight) {
      if (ifKnave.some(({ islander, roles }) => islander === link.islander && roles === link.roles))
        yield { rule: "either-way", link };
    }
  }
}

/**
 * A role is ruled out if supposing it leads to a contradiction within `chain` links.
 * @param {Island} island
 * @param {Position} position
 * @param {number} chain
 * @returns {Generator<Step>}
 */
function* whatIf(island, position, chain) {
  for (const [islander, roles] of position.entries()) {
    for (const role of [AS_KNIGHT, AS_KNAVE, AS_SPY]) {
      if (!(roles & role) || roles === role) continue;
      const supposed = { islander, roles: role };
      const failure = fails(island, narrowed(position, supposed), chain);
      const link = { islander, roles: roles & ~role };
      if (failure) yield { rule: "what-if", link, supposed, ...failure };
    }
  }
}

/**
 * @param {Island} island
 * @param {Position} position
 * @param {number} chain
 * @returns {Failure | null}
 */
function fails(island, position, chain) {
  const readings = island.readings(position);
  const clash = readings.find(({ links }) => !links);
  if (clash) return { chain: [], end: position, speaker: clash.speaker };
  if (chain === 0) return null;
  for (const link of readings.flatMap(({ links }) => links ?? [])) {
    const failure = fails(island, narrowed(position, link), chain - 1);
    if (failure) return { ...failure, chain: [link, ...failure.chain] };
  }
  return null;
}

/**
 * @param {Island} island
 * @param {Position} position
 * @param {number} longest
 * @returns {Generator<Step>}
 */
function* steps(island, position, longest) {
  yield* plainReading(island, position);
  yield* whatIf(island, position, 0);
  yield* eitherWay(island, position);
  for (let chain = 1; chain <= longest; chain++) yield* whatIf(island, position, chain);
}

/**
 * @param {Island} island
 * @param {Position} position
 * @returns {Step | undefined}
 */
export function simplestStep(island, position, longest = LONGEST_CHAIN) {
  return steps(island, position, longest).next().value;
}

/**
 * Go as far as what-ifs of up to `longest` links allow.
 * @param {Island} island
 */
export function argue(island, longest = LONGEST_CHAIN) {
  let [end, longestChain] = [island.start, 0];
  let step = simplestStep(island, end, longest);
  while (step) {
    end = narrowed(end, step.link);
    if (step.rule === "what-if") longestChain = Math.max(longestChain, step.chain.length);
    step = simplestStep(island, end, longest);
  }
  return { end, longestChain, isWhole: end.every(isOneRole) };
}

/** @param {Puzzle} puzzle */
export function solve(puzzle) {
  const { end, longestChain, isWhole } = argue(new Island(puzzle.statements, puzzle.spy));
  const answer = end.map((roles) => 31 - Math.clz32(roles));
  if (!isWhole || check(puzzle, answer)) return { tier: null, answer: null };
  if (puzzle.spy) return { tier: "hard", answer };
  return { tier: longestChain > EASY_CHAIN ? "medium" : "easy", answer };
}
