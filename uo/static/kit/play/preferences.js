/** The player's switches: the kit's own for every game, and each game's for itself. */

import { find, html } from "../lib/dom.js";
import * as storage from "../lib/storage.js";

/** @import { Game, Options } from "../game.js" */

const KIT_SWITCHES = [
  { name: "showErrors", label: "Show broken rules", initial: true },
  { name: "showTimer", label: "Show the timer", initial: true },
];

/**
 * Fill the menu with switches, and return their values, which stay current.
 * @param {string} slug
 * @param {Game} game
 * @param {() => void} onChange
 * @param {string[]} [withheld] Switches that are not offered, and stay off.
 */
export function attachPreferences(slug, game, onChange, withheld = []) {
  /** @type {Options} */
  const options = {};
  const switches = [
    ...KIT_SWITCHES.map((each) => ({ ...each, key: "uo:options" })),
    ...(game.options ?? []).map((each) => ({ ...each, key: `uo:${slug}:options` })),
  ].filter(({ name }) => !withheld.includes(name));
  for (const { name, label, initial, key } of switches) {
    options[name] = Boolean(storage.read(key)?.[name] ?? initial);
    const box = html("input", { type: "checkbox", checked: options[name] });
    box.addEventListener("change", () => {
      options[name] = box.checked;
      storage.write(key, { ...storage.read(key), [name]: box.checked });
      onChange();
    });
    find("#preferences").append(html("label", {}, label, box));
  }
  return options;
}
