/** The list of unfinished puzzles, each to resume or discard. */

import { utcToday } from "../kit/lib/calendar.js";
import { find, html, pageData, update } from "../kit/lib/dom.js";
import { clockTime } from "../kit/lib/words.js";
import { describeChoice, lastingAddress } from "../kit/play/choice.js";
import { discard, unfinishedGiven, unfinishedIn } from "../kit/unfinished/list.js";
import { address } from "../kit/web/site.js";

/** @import { GameInfo } from "../kit/play/choice.js" */
/** @import { Unfinished, UnfinishedGiven } from "../kit/unfinished/list.js" */

/** @type {Record<string, GameInfo>} */
const games = pageData("games");
const list = find("#unfinished");
const today = list.dataset.day ?? utcToday();
const cameFrom = new URLSearchParams(location.search).get("game");

/** @param {Unfinished | UnfinishedGiven} puzzle */
function placeOf(puzzle) {
  if ("path" in puzzle) return { about: puzzle.about, href: address(puzzle.path), day: null };
  const named = { ...puzzle, gameInfo: games[puzzle.slug] };
  return { about: describeChoice(named), href: lastingAddress(named), day: puzzle.day };
}

/** @param {Unfinished | UnfinishedGiven} puzzle */
function rowOf(puzzle) {
  const gameInfo = games[puzzle.slug];
  const { about, href, day } = placeOf(puzzle);
  const resume = html(
    "a",
    { href },
    /** @type {HTMLTemplateElement} */ (find(`#thumb-${puzzle.slug}`)).content.cloneNode(true),
    html("strong", {}, gameInfo.title),
    html("span", {}, about),
    html("small", {}, `${clockTime(puzzle.seconds)} so far`),
  );
  // Today's daily has a leaderboard to be ranked on, so its clock and its hints are not to be wiped.
  const isTodays = day !== null && day >= today;
  const beside = isTodays
    ? html("span", { class: "aside" }, "Today’s")
    : discardButton(puzzle, resume, `${gameInfo.title}, ${about}`);
  return html("li", { "data-game": puzzle.slug }, resume, beside);
}

/**
 * A discarded row stays where it is, so that a slip of the finger can be taken back.
 * @param {Unfinished | UnfinishedGiven} puzzle
 * @param {HTMLElement} resume
 * @param {string} name
 */
function discardButton(puzzle, resume, name) {
  const button = html("button");
  /** @type {Awaited<ReturnType<typeof discard>> | null} */
  let bringBack = null;
  function draw() {
    const text = bringBack ? "Bring back" : "Discard";
    update(button, { text, "aria-label": `${text} ${name}` });
    update(resume, { inert: bringBack !== null });
  }
  button.addEventListener("click", async () => {
    bringBack = bringBack ? await bringBack().then(() => null) : await discard(puzzle);
    draw();
  });
  draw();
  return button;
}

async function drawList() {
  const slugs = Object.keys(games);
  const puzzles = [...(await unfinishedIn(slugs)), ...unfinishedGiven(slugs)];
  puzzles.sort((a, b) => Number(b.slug === cameFrom) - Number(a.slug === cameFrom) || b.at - a.at);
  list.replaceChildren(...puzzles.map(rowOf));
  find("#none-unfinished").hidden = puzzles.length > 0;
}

drawList();
window.addEventListener("pageshow", ({ persisted }) => persisted && drawList());
