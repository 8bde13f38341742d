/** The sheet that starts a puzzle of another size, or from a code. */

import { slotKey } from "../engines/interface.js";
import { find, findAll, update } from "../lib/dom.js";
import { playAddress, readName } from "./choice.js";

/** @import { Slot } from "../engines/interface.js" */
/** @import { Game } from "../game.js" */
/** @import { GameInfo } from "./choice.js" */

/**
 * @param {GameInfo} gameInfo
 * @param {Promise<Game>} loading
 */
export function attachChooser(gameInfo, loading) {
  /** @type {HTMLFormElement} */
  const form = find("#chooser");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    const [slot, code] = [String(fields.get("slot")), String(fields.get("code")).trim()];
    try {
      const typed = new URLSearchParams({ slot, code });
      const name = code ? await readName(gameInfo, await loading, typed) : null;
      const which = name
        ? { slot: slotKey(name), code: name.code, engine: name.engine }
        : { slot, mode: "endless" };
      location.assign(playAddress(gameInfo, which));
    } catch (error) {
      update(find("#chooser-problem"), {
        text: /** @type {Error} */ (error).message,
        hidden: false,
      });
    }
  });
}

/** @param {Slot} slot */
export function presetChooser(slot) {
  for (const radio of /** @type {HTMLInputElement[]} */ (findAll("#chooser [name=slot]"))) {
    radio.checked = radio.value === slotKey(slot);
  }
}
