/** Which steps are legal, and whether a list of them reaches the target. */

/**
 * @typedef {{game: string, numbers: number[], target: number}} Puzzle
 * @typedef {"+" | "-" | "*" | "/"} Sign
 * @typedef {[a: number, sign: Sign, b: number]} Step
 */

export const TILES = 6;
const LARGEST_NUMBER = 100;
const LARGEST_RESULT = LARGEST_NUMBER ** TILES;

/** @type {Record<Sign, (a: number, b: number) => number>} */
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};
export const SIGNS = /** @type {Sign[]} */ (Object.keys(OPERATIONS));

/**
 * Name the rule that a step's result would break.
 * @param {Step} step
 */
export function fault([a, sign, b]) {
  if (sign === "-" && a <= b) return "not-positive";
  if (sign === "/" && a % b !== 0) return "not-whole";
  return null;
}

/** @param {Step} step */
export function resultOf([a, sign, b]) {
  return OPERATIONS[sign](a, b);
}

/**
 * Replay the steps, and name the first illegal one by its number, counting from 1.
 * @param {Puzzle} puzzle
 * @param {unknown[]} answer
 */
export function check({ numbers, target }, answer) {
  const unused = [...numbers];
  for (const [index, step] of answer.entries()) {
    const broken = isStep(step) ? take(unused, step) : "shape";
    if (broken) return `step ${index + 1}: ${broken}`;
  }
  return answer.length > 0 && unused.at(-1) === target ? null : "off-target";
}

/**
 * @param {unknown} step
 * @returns {step is Step}
 */
function isStep(step) {
  if (!Array.isArray(step) || step.length !== 3) return false;
  const [a, sign, b] = step;
  const fits = [a, b].every((each) => Number.isInteger(each) && each > 0 && each <= LARGEST_RESULT);
  return fits && SIGNS.includes(sign);
}

/**
 * Swap a step's two numbers for its result, which goes last, or name the rule it breaks.
 * @param {number[]} unused
 * @param {Step} step
 */
function take(unused, step) {
  const [a, , b] = step;
  for (const number of [a, b]) {
    if (!unused.includes(number)) return "no-such-number";
    unused.splice(unused.indexOf(number), 1);
  }
  const broken = fault(step);
  if (!broken) unused.push(resultOf(step));
  return broken;
}
