/** Giving a guest's boards to the account that takes over their history. */

import * as storage from "../lib/storage.js";
import { loadSave } from "../records/saves.js";
import { userId } from "../web/site.js";
import { merge, settle } from "./merging.js";
import { sendUnsent } from "./sending.js";

/** @import { Save } from "../records/saves.js" */

/**
 * Make every board of this browser's guest the signed-in player's, and send it. Call this
 * once the account has the guest's results, since the finished boards are marked as sent for it.
 */
export function adoptGuestBoards() {
  for (const key of storage.keysFrom(storage.saveKeyOf([]))) {
    const save = loadSave(key);
    if (!save || save.player || key.includes("@")) continue;
    const ownKey = `${key}@${userId}`;
    const own = loadSave(ownKey);
    storage.remove(key);
    storage.write(ownKey, {
      ...(own ? joined(own, asOwn(save)) : asOwn(save)),
      revision: Math.max(save.revision, own?.revision ?? 0) + 1,
      isSent: undefined,
    });
  }
  // An open board catches up on this, as it does when another tab writes.
  window.dispatchEvent(new Event("storage"));
  sendUnsent();
}

/**
 * @param {Save} save
 * @returns {Save}
 */
function asOwn(save) {
  return { ...save, player: userId, ending: save.ending && { ...save.ending, user: userId } };
}

/**
 * Where both have moves, the account's board stays, and the guest's is its checkpoint.
 * @param {Save} own
 * @param {Save} guests
 */
function joined(own, guests) {
  return own.outcome ? own : (merge(guests, own) ?? settle(own, guests, own));
}
