/** What stands in the board's place: the lobby, the countdown, and the results. */

import { find, update } from "../lib/dom.js";
import { drawStandings } from "./standings.js";
import { FEWEST_RACERS, ownRacer, takenSeats, wordsFor } from "./view.js";

/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {boolean} isHostQuiet Whether anyone may start in the host's place.
 */
export function drawCard(view, isHostQuiet) {
  const card = find("#race-card");
  const hadFocus = card.contains(document.activeElement);
  const [title, note] = wordsFor(view);
  update(find("#race-title"), { text: title });
  update(find("#race-note"), { text: note });
  drawStandings(find("#standings"), view);

  const count = takenSeats(view).length;
  const [isSeated, isHost] = [view.seat !== null, view.seat === view.host];
  const [isLobby, isOver] = [view.status === "lobby", view.status === "over"];
  const offered = {
    join: isLobby && !isSeated && count < view.seats.length,
    invite: isLobby && isSeated,
    start: isLobby && isSeated && count >= FEWEST_RACERS && (isHost || isHostQuiet),
    leave: isLobby && isSeated,
    "last-call": !isOver && isHost && ownRacer(view)?.outcome && !view.last_call,
    rematch: isOver && (isSeated || view.rematch),
    "answer-link": isOver,
  };
  for (const [id, isOffered] of Object.entries(offered)) {
    update(find(`#${id}`), { hidden: !isOffered });
  }
  find("#invite").classList.toggle("primary", !offered.start);
  update(find("#start"), { text: isHost ? "Start the race" : "Start without the host" });
  update(find("#rematch"), { text: view.rematch ? "Join the rematch" : "Rematch" });
  if (hadFocus && !card.querySelector(":focus:not([hidden])")) find("#race-title").focus();
}

/** @param {number} milliseconds Left until the start. At none, the last number stays. */
export function drawCountdown(milliseconds) {
  update(find("#countdown"), { text: Math.max(1, Math.ceil(milliseconds / 1000)) });
}
