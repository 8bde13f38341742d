/** The player's switches: the kit's own for every game, and each game's for itself. */

import { find, html } from "../lib/dom.js";
import { preference, setPreference } from "../records/preferences.js";
import { userId } from "../web/site.js";

/** @import { Game, Options } from "../game.js" */

/** @typedef {{name: string, label: string, initial: boolean, key: string}} Switch */

const KIT_SWITCHES = [
  { name: "showErrors", label: "Show broken rules", initial: true },
  { name: "showTimer", label: "Show the timer", initial: true },
];

/** @param {string} slug */
export const optionsKey = (slug) => `uo:${slug}:options`;

/**
 * Fill the menu with switches, and return their values.
 * @param {string} slug
 * @param {Game} game
 * @param {() => void} onChange
 * @param {string[]} [withheld] Switches that are not offered, and stay off.
 */
export function attachPreferences(slug, game, onChange, withheld = []) {
  const switches = [
    ...KIT_SWITCHES.map((each) => ({ ...each, key: "uo:options" })),
    ...(game.options ?? []).map((each) => ({ ...each, key: optionsKey(slug) })),
  ].filter(({ name }) => !withheld.includes(name));
  return attachSwitches(find("#preferences"), switches, onChange);
}

/**
 * Draw some switches, and return their values, which stay current.
 * @param {Element} holder
 * @param {Switch[]} switches
 * @param {() => void} [onChange]
 */
export function attachSwitches(holder, switches, onChange = () => {}) {
  /** @type {Options} */
  const options = {};
  function fill() {
    const labels = switches.map(({ name, label, initial, key }) => {
      options[name] = Boolean(preference(key, name) ?? initial);
      const box = html("input", { type: "checkbox", checked: options[name] });
      box.addEventListener("change", () => {
        options[name] = box.checked;
        setPreference(key, name, box.checked);
        onChange();
      });
      return html("label", {}, label, box);
    });
    holder.replaceChildren(...labels);
  }
  async function takeAccounts() {
    await (await import("../attempts/preferences.js")).fetchPreferences();
    if (
      switches.every(({ key, name }) => options[name] === (preference(key, name) ?? options[name]))
    )
      return;
    fill();
    onChange();
  }
  fill();
  if (userId) takeAccounts();
  return options;
}
