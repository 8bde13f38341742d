/** The link to the list of unfinished puzzles, which is there only while there are some. */

import { find, update } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { unfinishedGiven, unfinishedIn } from "./list.js";

/** @param {unknown[]} puzzles */
export function countInWords(puzzles) {
  return counted(puzzles.length, "unfinished puzzle");
}

/**
 * @param {unknown[]} puzzles
 * @param {string} [text]
 */
export function drawReminder(puzzles, text = countInWords(puzzles)) {
  update(find("#unfinished-link"), { text, hidden: puzzles.length === 0 });
}

/** @param {string[]} slugs */
export async function remindOf(slugs) {
  drawReminder([...(await unfinishedIn(slugs)), ...unfinishedGiven(slugs)]);
}

/** @param {{games: {slug: string}[], day: string}} today */
export async function remindOfEarlierDailies({ games, day }) {
  const puzzles = await unfinishedIn(games.map(({ slug }) => slug));
  const earlier = puzzles.filter((each) => each.day && each.day < day);
  drawReminder(earlier, `Finish ${counted(earlier.length, "earlier daily", "earlier dailies")}`);
}
