/** Steps in writing and aloud, and the reasons for refusing one. */

import { counted, listed } from "../../kit/lib/words.js";
import { fault, resultOf } from "./rules.js";
import { answerOf } from "./state.js";

/** @import { State } from "../../kit/game.js" */
/** @import { Puzzle, Sign, Step } from "./rules.js" */
/** @import { Position } from "./state.js" */

/** @type {Record<Sign, string>} */
export const SYMBOLS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** @type {Record<Sign, string>} */
export const SPOKEN = { "+": "plus", "-": "minus", "*": "times", "/": "divided by" };

/**
 * `12 × 13`, with spaces that keep it on one line.
 * @param {Step} step
 */
export function written([a, sign, b]) {
  return [a, SYMBOLS[sign], b].join("\u00a0");
}

/**
 * `12 × 13 = 156`.
 * @param {Step} step
 */
export function equation(step) {
  return `${written(step)}\u00a0=\u00a0${resultOf(step)}`;
}

/**
 * `12 times 13 is 156.`
 * @param {Step} step
 */
export function spoken(step) {
  const [a, sign, b] = step;
  return `${a} ${SPOKEN[sign]} ${b} is ${resultOf(step)}.`;
}

/** @param {Position} position */
export function numbersLeft({ tiles }) {
  return `You have ${listed(tiles.filter(Boolean))}.`;
}

/**
 * Say why a step with a fault cannot be made.
 * @param {Step} step
 */
export function refusal(step) {
  const [a, sign, b] = step;
  if (a === b) return `${written(step)} leaves nothing, and every step has to stay above zero.`;
  const why = sign === "-" ? "would go below zero" : "does not come out whole";
  const advice = fault([b, sign, a]) ? "another pair" : written([b, sign, a]);
  return `${written(step)} ${why}. Try ${advice}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Step[]} answer The generator's, which is as short as any.
 * @param {{state: State, outcome: string}} end
 */
export function epilogue(puzzle, answer, { state, outcome }) {
  const shortest = answer.map(equation).join(", then ");
  if (outcome !== "solved") return `One way is ${shortest}.`;
  const { length } = answerOf(puzzle, state);
  const took = `You took ${counted(length, "step")}`;
  if (length === answer.length) return `${took}, and there is no shorter way.`;
  return `${took}. It can be done in ${answer.length}: ${shortest}.`;
}
