/** Each centre owns a connected region that looks the same after a half turn about it. */

import { Sky } from "./sky.js";

/** @import { Answer, Puzzle } from "./sky.js" */

/** @type {Record<string, (sky: Sky, answer: Answer) => boolean>} */
const CHECKS = {
  shape: ({ grid, centres }, answer) =>
    answer.length === grid.size &&
    answer.every((galaxy) => Number.isInteger(galaxy) && galaxy >= 0 && galaxy < centres.length),
  "holds-centre": ({ cores }, answer) =>
    cores.every((core, galaxy) => core.every((cell) => answer[cell] === galaxy)),
  symmetric: (sky, answer) =>
    answer.every((galaxy, cell) => answer[sky.twin(galaxy, cell)] === galaxy),
  connected: ({ grid, centres }, answer) => grid.patches(answer).length === centres.length,
};

/**
 * Name the first rule that an answer breaks.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function check(puzzle, answer) {
  const sky = new Sky(puzzle);
  return Object.keys(CHECKS).find((rule) => !CHECKS[rule](sky, answer)) ?? null;
}
