/** The form of a table's options, which the first screen and the lobby both have. */

import { find } from "../../kit/lib/dom.js";

/** @typedef {{bots: string, game_points: number, stick_the_dealer: boolean}} Options */

/** @returns {HTMLFormElement} */
export const optionsForm = () => find("#options");

/** @returns {Options} */
export function readOptions() {
  const { bots, game_points: points, stick_the_dealer: stick } = optionsForm();
  return { bots: bots.value, game_points: Number(points.value), stick_the_dealer: stick.checked };
}

/** @param {Options} options A value that the form does not offer is passed over. */
export function showOptions(options) {
  const form = optionsForm();
  form.bots.value = options.bots;
  form.game_points.value = options.game_points;
  form.stick_the_dealer.checked = options.stick_the_dealer;
  const { bots, game_points: points, stick_the_dealer: stick } = readOptions();
  find("#options-chosen").textContent =
    `${bots} bots, to ${points}${stick ? "" : ", dealer may pass"}`;
}
