/** Taking an account's figures out of the browser, however its session ended. */

import * as storage from "../lib/storage.js";
import { lastUser, rememberUser } from "../web/site.js";
import { ACCOUNT_PREFIX, dropFromDayLog, isAnAccounts, readDayLog } from "./solved.js";

/** @import { Entry } from "./solved.js" */

/** What the last player was shown, and where they had got to. */
const TRACE_KEY = /^uo:(dailies:(seen|account)|[\w-]+:(stats:seen|endless))$/;

/**
 * Unsent results stay, under their own account, until it signs in again.
 * @param {number | null} user Who is signed in now.
 */
export function handOverTo(user) {
  if (lastUser() !== null) {
    for (const key of storage.keysFrom("uo:")) {
      if (key.startsWith(ACCOUNT_PREFIX) || TRACE_KEY.test(key)) storage.remove(key);
    }
    // By the time that they are back, the guest's play may be someone else's.
    const consent = `uo:carrying:${lastUser()}`;
    if (storage.read(consent)?.isWanted) storage.remove(consent);
  }
  dropFromDayLog((slug, day, entry) => {
    if (isAnAccounts(entry)) unmark(slug, day, entry);
    return isAnAccounts(entry);
  });
  rememberUser(user);
}

/**
 * An account's solve in the guest's log left its archive mark, and maybe a best time, there too.
 * @param {string} slug
 * @param {string} day
 * @param {Entry} entry
 */
function unmark(slug, day, { b, s }) {
  const [marksKey, bestsKey] = [`uo:${slug}:dailies`, `uo:${slug}:bests`];
  const marks = storage.read(marksKey, Array.isArray);
  if (marks)
    storage.write(
      marksKey,
      marks.filter((/** @type {string} */ each) => each !== day),
    );
  const bests = storage.read(bestsKey);
  if (bests?.[b] !== s) return;
  const isTheGuestsToo = Object.values(readDayLog()[slug] ?? {}).some(
    (entry) => entry.b === b && entry.s === s,
  );
  if (!isTheGuestsToo) storage.write(bestsKey, { ...bests, [b]: undefined });
}
