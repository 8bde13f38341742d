/** Drawing the racers: all of them as a list, and the foremost as bars above the board. */

import { html } from "../lib/dom.js";
import { clockTime } from "../lib/words.js";
import { nameAt, ordinal, takenSeats } from "./view.js";

/** @import { Racer, View } from "./view.js" */

const MOST_LEADERS = 8;

/** @type {Record<string, string>} */
const WHY_UNPLACED = {
  held: "Faster than a hand",
  unranked: "No record of the moves",
  struck: "Struck by staff",
};

/**
 * @param {HTMLElement} list
 * @param {View} view
 */
export function drawStandings(list, view) {
  const lines =
    view.racers?.map((racer) => racerLine(view, racer)) ??
    takenSeats(view).map((seat) => lobbyLine(view, seat));
  replaceChanged(list, lines);
}

/**
 * @param {HTMLElement} list
 * @param {View} view
 */
export function drawLeaders(list, view) {
  const isOwn = (/** @type {Racer} */ { seat }) => Number(seat === view.seat);
  const ownFirst = [...(view.racers ?? [])].sort((a, b) => isOwn(b) - isOwn(a));
  const lines = ownFirst.slice(0, MOST_LEADERS).map((racer) => {
    const name = isOwn(racer) ? "You" : nameAt(view, racer.seat);
    const label = racer.place ? `${ordinal(racer.place)} ${name}` : name;
    return line(view, racer, html("bdi", {}, label), bar(racer, name));
  });
  replaceChanged(list, lines);
}

/**
 * Leave alone the lines that are the same, since one may have the focus or be being read out.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} lines
 */
function replaceChanged(list, lines) {
  for (const [index, fresh] of lines.entries()) {
    const old = list.children[index];
    if (!old) list.append(fresh);
    else if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  while (list.children.length > lines.length) list.lastElementChild?.remove();
}

/**
 * @param {View} view
 * @param {Pick<Racer, "seat"> & Partial<Racer>} racer
 * @param {Node[]} parts
 */
function line(view, { seat, outcome = null }, ...parts) {
  return html(
    "li",
    { "aria-current": seat === view.seat && "true", "data-outcome": outcome },
    ...parts,
  );
}

/**
 * @param {View} view
 * @param {number} seat
 */
function fullName(view, seat) {
  return html("bdi", {}, nameAt(view, seat), seat === view.seat ? " (you)" : "");
}

/**
 * @param {View} view
 * @param {number} seat
 */
function lobbyLine(view, seat) {
  const name = html("span", { class: "racer" }, fullName(view, seat));
  return line(view, { seat }, name, html("small", {}, seat === view.host ? "Host" : ""));
}

/**
 * @param {View} view
 * @param {Racer} racer
 */
function racerLine(view, racer) {
  const about = html("span", { class: "racer" }, fullName(view, racer.seat));
  const why = WHY_UNPLACED[racer.timing ?? ""];
  if (why) about.append(html("small", {}, why));
  if (!racer.outcome) about.append(bar(racer, nameAt(view, racer.seat)));
  const figure = racer.has_replay
    ? html("a", { class: "figure", href: `${view.url}${racer.seat}/`, title: "Watch the solve" })
    : html("span", { class: "figure" });
  figure.append(figureOf(racer));
  return line(view, racer, html("span", { class: "place", text: racer.place }), about, figure);
}

/**
 * @param {Racer} racer
 * @param {string} name
 */
function bar({ filled }, name) {
  return html("progress", { max: 100, value: filled, "aria-label": name });
}

/** @param {Racer} racer */
function figureOf({ outcome, seconds, filled }) {
  if (seconds !== null) return clockTime(seconds) + seconds.toFixed(2).slice(-3);
  if (!outcome) return `${filled}%`;
  return outcome === "gave-up" ? "Gave up" : "Did not finish";
}
