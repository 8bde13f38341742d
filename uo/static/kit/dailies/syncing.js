/** Bringing this browser's log up to date with its saves and with the player's account. */

import { addToDayLog, admitAccount, dropFromDayLog, takeAccountLog } from "../records/solved.js";
import { askAccountLog } from "./api.js";
import { isSolved } from "./rows.js";

/** @import { Row } from "./rows.js" */
/** @import { Overview } from "./api.js" */

/**
 * Add the day's solves that the log lacks, and take out any that staff have struck.
 * @param {Overview} overview
 * @param {Row[]} rows
 */
export function joinToday({ day, account }, rows) {
  if (account) admitAccount(account.user);
  const solves = rows.filter(isSolved).map(({ game, seconds, slot, isClean, isUnaided, by }) => {
    const isCounted = account && game.verdict && isSolved(game.verdict);
    const origin = isCounted ? { u: account.user } : { by: by ?? undefined };
    const entry = { s: seconds, b: slot, a: !isUnaided, ...(isClean && { c: true }), ...origin };
    return [game.slug, { [day]: entry }];
  });
  const struck = rows.filter(({ state }) => state === "struck");
  if (solves.length > 0) addToDayLog(Object.fromEntries(solves), day);
  if (struck.length > 0) {
    dropFromDayLog(
      (slug, logged) => logged === day && struck.some((row) => row.game.slug === slug),
    );
  }
}

/**
 * Fetch the account's earlier solves, unless the log has them already: about once a day.
 * @param {Overview} overview
 */
export async function joinEarlierDays({ day, account }) {
  if (!account || admitAccount(account.user) === account.edition) return;
  const log = await askAccountLog();
  if (log) takeAccountLog(log, account.edition, day);
}
