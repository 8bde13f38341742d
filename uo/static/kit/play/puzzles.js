/** From a code to a puzzle, and where codes come from. */

import { ALPHABET, tidyCode } from "../engines/interface.js";
import { isSpecial } from "../engines/slots.js";

/** @import { Made, PuzzleName } from "../engines/interface.js" */
/** @import { Game } from "../game.js" */

export const NOT_LOADED = "The puzzle could not be loaded. Check your connection, then reload.";

/**
 * @param {string} slug
 * @param {PuzzleName} name
 * @returns {Promise<Made<any, any> & {credit?: string}>} Only a special has a credit.
 */
export function makePuzzle(slug, name) {
  if (isSpecial(name))
    return import("./specials.js").then((it) => it.fetchSpecial(slug, name.code));
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const made = new Promise((resolve, reject) => {
    worker.addEventListener("error", () => reject(new Error(NOT_LOADED)));
    worker.addEventListener("message", ({ data }) => {
      if (data.made) resolve(data.made);
      else reject(new Error(data.error ?? NOT_LOADED));
    });
    worker.postMessage({ slug, name });
  });
  return made.finally(() => worker.terminate());
}

/**
 * Do the same for the one board of a game's page.
 * @param {string} slug
 * @param {Game | Promise<Game>} game
 * @param {PuzzleName} name
 * @returns {ReturnType<typeof makePuzzle>}
 */
export async function openPuzzle(slug, game, name) {
  if (!isSpecial(name)) return makePuzzle(slug, name);
  return (await import("./specials.js")).openSpecial(slug, await game, name.code);
}

/** @param {number} length */
export function randomCode(length) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/**
 * Accept a code in any case, with spaces or hyphens. The twin of `read_code` in daily.py.
 * @param {string} typed
 * @param {number} length
 */
export function readCode(typed, length) {
  const letters = tidyCode(typed);
  if (/[0O1I]/.test(letters)) {
    throw new Error("A code never has 0, O, 1 or I in it. Check those letters.");
  }
  if (letters.length !== length || ![...letters].every((letter) => ALPHABET.includes(letter))) {
    throw new Error(`A code has ${length} letters and digits.`);
  }
  return letters;
}
