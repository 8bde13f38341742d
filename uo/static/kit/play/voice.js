/** The line under the board, and the one that only a screen reader hears. */

import { find, html, update } from "../lib/dom.js";

/** @typedef {Node | string} Words */

/**
 * What the line goes back to when there is nothing else to say.
 * @type {Words[]}
 */
let standing = [];
let isShowingStanding = true;

/**
 * @param {Words[]} words Nothing, to go back to the standing notice.
 * @param {"hint" | "problem" | null} [tone]
 */
export function say(words, tone = null) {
  const line = find("#message");
  isShowingStanding = words.length === 0;
  const sentence = html("span", {}, ...(isShowingStanding ? standing : words).map(copy));
  // A screen reader would read an unchanged line again.
  if (sentence.textContent !== line.textContent) line.replaceChildren(sentence);
  update(line, { "data-tone": tone });
  // A line that has had to grow stays grown, so that the board does not jump back under a finger.
  if (tone === "hint") line.style.setProperty("--grown", `${line.offsetHeight}px`);
}

export function bringIntoView() {
  find("#message").scrollIntoView({ block: "nearest" });
}

/** @param {Words} words */
function copy(words) {
  return typeof words === "string" ? words : words.cloneNode(true);
}

/**
 * Leave a notice that outlasts moves, such as that the day has turned.
 * @param {Words[]} words
 */
export function standingNotice(...words) {
  standing = words;
  if (isShowingStanding) say([]);
}

/** @param {string} text */
export function announce(text) {
  find("#announcer").replaceChildren(html("span", {}, text));
}

/**
 * @param {string} text
 * @param {string} href
 */
export function link(text, href) {
  return html("a", { href }, text);
}
