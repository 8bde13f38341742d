/** The deals that the solver has won, and its wins, as `uo solitaire winnable` wrote them. */

import { slotKey } from "../../kit/engines/slots.js";
import { readJson } from "../../kit/lib/json.js";
import { TURN } from "./position.js";

/** @import { PuzzleName, Slot } from "../../kit/engines/interface.js" */
/** @import { Move } from "./position.js" */

const PILE_LETTERS = "abcdefghijklmnopqrst";
const SPELT_MOVE = /\.|([a-t])([a-t])(\d*)/g;

/**
 * @param {Slot} slot
 * @returns {Promise<string[]>}
 */
export function winnableCodes(slot) {
  return readJson(new URL(`winnable/${slotKey(slot)}.json`, import.meta.url));
}

/**
 * @param {PuzzleName} name One of the winnable deals.
 * @returns {Promise<Move[]>}
 */
export async function winOf(name) {
  const { code } = name;
  const wins = await readJson(new URL(`wins/${slotKey(name)}/${code[0]}.json`, import.meta.url));
  return [...wins[code].matchAll(SPELT_MOVE)].map(([, source, target, cards]) =>
    source
      ? [PILE_LETTERS.indexOf(source), PILE_LETTERS.indexOf(target), Number(cards || 1)]
      : TURN,
  );
}
