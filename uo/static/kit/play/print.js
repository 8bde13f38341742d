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
  /** @type {HTMLTemplateElement} */
  const template = find(`#printout-${slug}`);
  const sheet = find(".printout", document.importNode(template.content, true));
  const { svg, clues } = stillBoard(game, puzzle);
  const { width, height } = svg.viewBox.baseVal;
  find(".printout-about", sheet).textContent = about;
  find("figure", sheet).append(svg);
  const words = game.onPaper?.(puzzle) ?? clues;
  if (words) find(".printout-clues", sheet).append(words);
  sheet.style.setProperty("--cells", String(width));
  sheet.classList.toggle("is-large", Math.max(width, height) > MOST_CELLS_ON_HALF_A_PAGE);
  return sheet;
}

/**
 * Put printouts on the page, with no piece caught on its way to its square.
 * @param {HTMLElement[]} sheets
 */
export function layOut(sheets) {
  const place = find("#printouts");
  place.replaceChildren(...sheets);
  for (const animation of place.getAnimations({ subtree: true })) animation.finish();
}
