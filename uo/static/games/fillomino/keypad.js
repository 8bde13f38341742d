/** The keypad under the board. */

import { html } from "../../kit/lib/dom.js";
import { DIGITS } from "./state.js";

/** @import { Change, Host } from "../../kit/game.js" */
/** @import { Entry } from "./entry.js" */

/**
 * @param {Entry} entry
 * @param {Host} host
 */
export function keypad(entry, host) {
  /**
   * @param {string} name
   * @param {string} kind
   * @param {() => Change[]} move
   */
  function key(name, kind, move) {
    const button = html("button", { type: "button", class: kind }, name);
    button.addEventListener("click", () => {
      if (entry.selected.every((cell) => entry.puzzle.givens[cell])) {
        host.say("Select an empty cell first, or drag a number into one.");
      } else {
        host.play(move());
      }
    });
    return button;
  }

  return html(
    "div",
    { class: "keypad", role: "group", "aria-label": "Keypad" },
    ...DIGITS.map((digit) => key(String(digit), "digit", () => entry.digit(digit))),
    key("10+", "large", () => entry.large()),
    key("Erase", "erase", () => entry.erase()),
  );
}
