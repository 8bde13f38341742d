/** Today's pencil puzzles, laid out for paper. */

import { find, pageData, update } from "../kit/dom.js";
import { choose, describeInFull } from "../kit/play/choice.js";
import { makePuzzle } from "../kit/play/puzzles.js";
import { layOut, printout } from "../kit/print.js";
import { counted } from "../kit/words.js";

/** @import { Declared } from "../kit/play/choice.js" */

/** @param {Declared} declared */
async function todaysPrintout(declared) {
  const { default: game } = await import(`../games/${declared.slug}/game.js`);
  const choice = await choose(declared, game, new URLSearchParams());
  const { puzzle } = await makePuzzle(declared.slug, choice.name);
  return printout(declared.slug, game, puzzle, describeInFull(choice));
}

/**
 * Pair up the small ones, and put the large ones last. One left over has its page to itself.
 * @param {HTMLElement[]} sheets
 */
function inPageOrder(sheets) {
  const large = sheets.filter((sheet) => sheet.classList.contains("is-large"));
  const small = sheets.filter((sheet) => !large.includes(sheet));
  if (small.length % 2 === 1) small.at(-1)?.classList.add("is-large");
  return [...small, ...large];
}

/** @type {Declared[]} */
const games = pageData("games");
find("#print").addEventListener("click", () => window.print());
try {
  const sheets = await Promise.all(games.map(todaysPrintout));
  layOut(inPageOrder(sheets));
  find("#status").textContent = `${counted(sheets.length, "puzzle")}, for A4 or Letter paper.`;
  update(find("#print"), { disabled: sheets.length === 0 });
} catch (error) {
  find("#status").textContent = /** @type {Error} */ (error).message;
  if (error instanceof TypeError) throw error;
}
