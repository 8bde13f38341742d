/** Which mark a tap or a key gives an islander. */

import { BLANK, NOT_KNAVE, NOT_KNIGHT, NOT_SPY } from "./state.js";
import { KNAVE, rolesOn } from "./statements.js";

const NOTES = [NOT_KNIGHT, NOT_KNAVE, NOT_SPY];

/**
 * A tap goes through the roles. Its alternate goes through the roles to rule out, or where there
 * are only two, goes straight to the knave.
 * @param {number} mark
 * @param {boolean} alternate
 * @param {boolean} hasSpy
 */
export function afterTap(mark, alternate, hasSpy) {
  if (!alternate && mark === NOT_KNIGHT) return KNAVE;
  const cycle = alternate ? (hasSpy ? NOTES : [KNAVE]) : rolesOn(hasSpy);
  return cycle[cycle.indexOf(mark) + 1] ?? BLANK;
}

/**
 * A digit sets its role, or clears it if it is set. Any other key gives undefined.
 * @param {number} mark
 * @param {string} key
 * @param {boolean} hasSpy
 */
export function afterKey(mark, key, hasSpy) {
  if (key === "Backspace" || key === "Delete") return BLANK;
  const role = rolesOn(hasSpy).find((each) => String(each) === key);
  return role === mark ? BLANK : role;
}
