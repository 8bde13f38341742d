/** Bringing a guest's log up to date with this browser's saves. */

import { addToDayLog } from "../records/solved.js";
import { isSolved } from "./rows.js";

/** @import { Row } from "./rows.js" */
/** @import { Overview } from "./api.js" */

/**
 * Add the day's solves that the log lacks.
 * @param {Overview} overview
 * @param {Row[]} rows
 */
export function joinToday({ day }, rows) {
  const solves = rows.filter(isSolved).map(({ game, seconds, slot, isClean, isUnaided }) => {
    const entry = { s: seconds, b: slot, a: !isUnaided, ...(isClean && { c: true }) };
    return [game.slug, { [day]: entry }];
  });
  if (solves.length > 0) addToDayLog(Object.fromEntries(solves), day);
}
