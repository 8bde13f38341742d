/** Taking an account's boards and switches out of the browser once it is no longer signed in. */

import * as storage from "../lib/storage.js";
import { userId } from "../web/site.js";

/** What was never sent stays, under keys that only its own player's pages read. */
export function forgetOthersPlay() {
  for (const key of storage.keysFrom("uo:")) {
    const [name, owner] = key.split("@");
    if (!owner || owner === `${userId}`) continue;
    const isSentSave = name.startsWith(storage.saveKeyOf([])) && storage.read(key)?.isSent;
    if (isSentSave || name === "uo:preferences") storage.remove(key);
  }
}
