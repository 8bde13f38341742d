/** The keypad under a board of digits. */

import { html, update } from "../lib/dom.js";

/** @import { Host } from "../game.js" */

/**
 * @param {string | number} name
 * @param {() => void} press
 * @param {string} [kind] Its class.
 */
export function keypadKey(name, press, kind = "digit") {
  const button = html("button", { type: "button", class: kind }, String(name));
  button.addEventListener("click", press);
  return button;
}

/** @param {HTMLElement[]} keys */
export function keypadOf(keys) {
  return html("div", { class: "keypad", role: "group", "aria-label": "Keypad" }, ...keys);
}

/**
 * Show whether the keys make pencil marks, and put them away at the end.
 * @param {HTMLElement} keypad
 * @param {Host} host
 * @param {boolean} finished
 */
export function drawKeypad(keypad, host, finished) {
  update(keypad, { "data-notes": host.alternate(), hidden: finished });
}
