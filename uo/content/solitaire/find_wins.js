/** Run by Node as `find_wins.js VARIANT COUNT SEED`: try codes, and print a line for each win. */

import { generate } from "../../static/games/solitaire/engine.js";
import { ALPHABET, CODE_LENGTH } from "../../static/kit/engines/interface.js";
import { Stream } from "../../static/kit/stream.js";
import { shortened } from "./shortening.js";
import { solve } from "./solver.js";

const [variant, count, seed] = /** @type {any} */ (globalThis).process.argv.slice(2);
const draws = new Stream(`winnable|${variant}|${seed}`);
const letters = [...ALPHABET];
const [tried, won] = [new Set(), new Set()];

while (won.size < Number(count)) {
  const code = Array.from({ length: CODE_LENGTH }, () => draws.pick(letters)).join("");
  tried.add(code);
  const { puzzle } = generate({ size: null, difficulty: variant, code });
  const win = won.has(code) ? null : solve(puzzle);
  if (!win) continue;
  won.add(code);
  console.log(JSON.stringify({ code, answer: shortened(puzzle, win), tried: tried.size }));
}
