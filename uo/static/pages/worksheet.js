/** A worksheet: the puzzles that its address names, each game's under its rules, and their key. */

import { find, html, pageData, update } from "../kit/lib/dom.js";
import { counted } from "../kit/lib/words.js";
import { describeChoice } from "../kit/play/choice.js";
import { answerPrintout, printout, settle } from "../kit/play/print.js";
import { makePuzzle } from "../kit/play/puzzles.js";

/** @import { PuzzleName } from "../kit/engines/interface.js" */
/** @import { GameInfo } from "../kit/play/choice.js" */

/** By how many boards stand side by side, the millimetres that each has. */
const ROOM = [186, 186, 88, 56];
/** In millimetres. A pencil needs more of a cell than an eye does. */
const SMALLEST_CELL = { toSolve: 6, toRead: 3.5 };

/** @type {{across: number, games: Record<string, GameInfo>, puzzles: {slug: string, name: PuzzleName}[]}} */
const { across, games, puzzles } = pageData("worksheet");

/**
 * Number a printout, and give it the share of a row that its cells need.
 * @param {HTMLElement} sheet
 * @param {number} number
 * @param {number} most How many may stand side by side.
 * @param {number} cell
 */
function fit(sheet, number, most, cell) {
  const needed = Number(sheet.style.getPropertyValue("--cells")) * cell;
  const fitting = ROOM.findLastIndex((room) => room >= needed);
  sheet.dataset.across = String(Math.max(1, Math.min(most, fitting)));
  find("h2", sheet).replaceWith(html("h3", {}, `${number}. ${find("h2", sheet).textContent}`));
}

/**
 * @param {(typeof puzzles)[number]} which
 * @param {number} index
 */
async function add({ slug, name }, index) {
  const { default: game } = await import(`../games/${slug}/game.js`);
  const made = await makePuzzle(slug, name);
  const about = describeChoice({ gameInfo: games[slug], name, day: null });

  const sheet = printout(slug, game, made.puzzle, about);
  // A lone paragraph is a note, which fits above its board.
  const hasClues = sheet.querySelector(".printout-clues > :not(p:only-child)") !== null;
  sheet.classList.toggle("has-clues", hasClues);
  fit(sheet, index + 1, hasClues ? 1 : across, SMALLEST_CELL.toSolve);
  const rules = find("ol", sheet);
  rules.remove();
  if (puzzles[index - 1]?.slug !== slug) {
    const heading = html("h3", {}, `How to play ${games[slug].title}`);
    find("#puzzles").append(html("div", { class: "worksheet-rules" }, heading, rules));
  }
  find("#puzzles").append(sheet);

  const answer = answerPrintout(slug, game, made, about);
  fit(answer, index + 1, 3, SMALLEST_CELL.toRead);
  find("#key").append(answer);
}

find("#print").addEventListener("click", () => window.print());
try {
  for (const [index, which] of puzzles.entries()) await add(which, index);
  settle(find("#printouts"));
  find("#status").textContent = `${counted(puzzles.length, "puzzle")}, for A4 or Letter paper.`;
  update(find("#print"), { disabled: false });
} catch (error) {
  find("#status").textContent = /** @type {Error} */ (error).message;
  if (error instanceof TypeError) throw error;
}
