/** A day's pencil puzzles, laid out for paper: today's, unless the address has a `day`. */

import { shortDay } from "../kit/lib/calendar.js";
import { find, pageData, update } from "../kit/lib/dom.js";
import { counted } from "../kit/lib/words.js";
import { choose, describeInFull } from "../kit/play/choice.js";
import { layOut, printout } from "../kit/play/print.js";
import { makePuzzle } from "../kit/play/puzzles.js";

/** @import { GameInfo } from "../kit/play/choice.js" */

const day = new URLSearchParams(location.search).get("day");

/** @param {GameInfo} gameInfo */
async function daysPrintout(gameInfo) {
  const { default: game } = await import(`../games/${gameInfo.slug}/game.js`);
  const choice = await choose(gameInfo, game, new URLSearchParams(day ? { day } : {}));
  const { puzzle, credit } = await makePuzzle(gameInfo.slug, choice.name);
  return printout(gameInfo.slug, game, puzzle, describeInFull(choice, credit));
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

/**
 * The server cannot, since the static export and the offline copy have one page for every day.
 * @param {string} day
 */
function nameTheDay(day) {
  const heading = find("h1");
  const words = `Puzzles of ${shortDay(day)} on paper`;
  document.title = document.title.replace(heading.textContent ?? "", words);
  heading.textContent = words;
}

/** @type {GameInfo[]} */
const games = pageData("games");
find("#print").addEventListener("click", () => window.print());
try {
  const sheets = await Promise.all(games.map(daysPrintout));
  if (day) nameTheDay(day);
  layOut(inPageOrder(sheets));
  find("#status").textContent = `${counted(sheets.length, "puzzle")}, for A4 or Letter paper.`;
  update(find("#print"), { disabled: sheets.length === 0 });
} catch (error) {
  find("#status").textContent = /** @type {Error} */ (error).message;
  if (error instanceof TypeError) throw error;
}
