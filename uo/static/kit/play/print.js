/** A puzzle on paper: its name and code, its rules and its board. */

import { stillBoard } from "../board/still.js";
import { find } from "../lib/dom.js";

/** @import { Game } from "../game.js" */

/** Two puzzles share a page, unless that would leave a cell under 6 mm wide. */
const MOST_CELLS_ON_HALF_A_PAGE = 18;

/**
 * Lay a puzzle out. The board is blank, so that no picture and no answer is given away.
 * @param {string} slug
 * @param {Game} game
 * @param {unknown} puzzle
 * @param {string} about The line under its name.
 */
export function printout(slug, game, puzzle, about) {
  const { svg, clues } = stillBoard(game, puzzle);
  return sheetOf(slug, about, svg, game.onPaper?.(puzzle) ?? clues);
}

/**
 * Lay out a puzzle's answer, with whatever the game says of it once it is over, and no rules.
 * @param {string} slug
 * @param {Game} game
 * @param {import("../engines/interface.js").Made<unknown, unknown>} made
 * @param {string} about
 */
export function answerPrintout(slug, game, { puzzle, answer }, about) {
  const { svg, show } = stillBoard(game, puzzle);
  // Not as finished, since a celebration hides the very marks that are to be checked.
  show(game.stateOf(puzzle, answer));
  const end = { state: game.blank(puzzle), outcome: "gave-up" };
  const words = game.epilogue?.(puzzle, answer, end) ?? game.caption?.(puzzle);
  const sheet = sheetOf(slug, about, svg, words);
  find("ol", sheet).remove();
  sheet.classList.add("is-answer");
  return sheet;
}

/**
 * @param {string} slug
 * @param {string} about
 * @param {SVGSVGElement} svg
 * @param {HTMLElement | string | undefined} words
 */
function sheetOf(slug, about, svg, words) {
  /** @type {HTMLTemplateElement} */
  const template = find(`#printout-${slug}`);
  const sheet = find(".printout", document.importNode(template.content, true));
  const { width, height } = svg.viewBox.baseVal;
  find(".printout-about", sheet).textContent = about;
  find("figure", sheet).append(svg);
  if (words) find(".printout-clues", sheet).append(words);
  sheet.style.setProperty("--cells", String(width));
  sheet.classList.toggle("is-large", Math.max(width, height) > MOST_CELLS_ON_HALF_A_PAGE);
  return sheet;
}

/**
 * Put printouts on the page.
 * @param {HTMLElement[]} sheets
 */
export function layOut(sheets) {
  const place = find("#printouts");
  place.replaceChildren(...sheets);
  settle(place);
}

/**
 * Leave no piece caught on its way to its square.
 * @param {HTMLElement} place
 */
export function settle(place) {
  for (const animation of place.getAnimations({ subtree: true })) animation.finish();
}
