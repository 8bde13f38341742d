/** What the server tells a browser of a race, and the words for it. */

import { counted } from "../lib/words.js";

/** @import { Go } from "../sealed/play.js" */

/**
 * @typedef {object} Racer
 * @property {number} seat
 * @property {number} filled A percentage.
 * @property {"solved" | "gave-up" | "expired" | null} outcome Null while they are solving.
 * @property {number | null} seconds
 * @property {"verified" | "unranked" | "held" | "struck" | null} timing
 * @property {number | null} place
 * @property {boolean} has_replay
 *
 * @typedef {object} View A table's view, with a race's own fields.
 * @property {number} version
 * @property {string} url
 * @property {"lobby" | "playing" | "over"} status
 * @property {number | null} seat
 * @property {number} host
 * @property {({name: string} | null)[]} seats
 * @property {string | null} rematch
 * @property {Racer[]} [racers] Best first. There are none in the lobby.
 * @property {number | null} [starts_in] The milliseconds left of the countdown.
 * @property {boolean} [last_call]
 * @property {Go | null} [go] Yours, while your clock runs.
 */

/** All races keep their seats' tokens under one name. */
export const KIND = "races";
export const FEWEST_RACERS = 2;

const PLACES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export function ordinal(place) {
  return place + SUFFIXES[PLACES.select(place)];
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function nameAt(view, seat) {
  return view.seats[seat]?.name ?? "A racer who left";
}

/** @param {View} view */
export function takenSeats(view) {
  return view.seats.flatMap((sitter, seat) => (sitter ? [seat] : []));
}

/** @param {View} view */
export function ownRacer(view) {
  return view.racers?.find(({ seat }) => seat === view.seat);
}

/**
 * The heading of the race's card, and the line under it.
 * @param {View} view
 * @returns {[title: string, note: string]}
 */
export function wordsFor(view) {
  if (view.status === "lobby") return lobbyWords(view);
  const own = ownRacer(view);
  if (view.status === "over") return [resultTitle(view), resultNote(view)];
  if (!own)
    return [
      "This race has started",
      "It is too late to join, but you can watch, and join a rematch.",
    ];
  if (!own.outcome) return ["Get ready", "The first right answer wins. No pause, hints or checks."];
  const solving = counted(view.racers?.filter(({ outcome }) => !outcome).length ?? 0, "racer");
  const wait = view.last_call ? "It is their last minute." : "The answer is shown at the end.";
  return [ownTitle(own), `Waiting for ${solving}. ${wait}`];
}

/**
 * @param {View} view
 * @returns {[string, string]}
 */
function lobbyWords(view) {
  const count = takenSeats(view).length;
  const host = nameAt(view, view.host);
  if (view.seat === null && count === view.seats.length) {
    return ["This race is full", `All ${count} places are taken, but you can watch.`];
  }
  if (view.seat === null) {
    return [
      "You are invited to a race",
      "One fresh puzzle for everyone. The first right answer wins.",
    ];
  }
  if (count < FEWEST_RACERS)
    return ["Waiting for racers", "Send the link to somebody. A race needs two."];
  const next =
    view.seat === view.host ? "Start when everyone is here." : `${host} will start the race.`;
  return [counted(count, "racer"), next];
}

/** @param {Racer} own */
function ownTitle({ outcome, place }) {
  if (place) return place === 1 ? "You won!" : `You came ${ordinal(place)}`;
  if (outcome === "solved") return "Solved, with no place";
  return outcome === "gave-up" ? "You gave up" : "Out of time";
}

/** @param {View} view */
function resultTitle(view) {
  const own = ownRacer(view);
  if (own) return ownTitle(own);
  const [first] = view.racers ?? [];
  return first?.place ? `${nameAt(view, first.seat)} won` : "The race is over";
}

/** @param {View} view */
function resultNote(view) {
  if (view.rematch) return "A rematch is being set up.";
  const hasReplays = view.racers?.some((racer) => racer.has_replay);
  return hasReplays
    ? "Timed by the server. Choose a time to watch that solve."
    : "Everyone is done.";
}
