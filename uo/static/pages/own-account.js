/** A signed-in player's account page: adding a guest's play, signing out and deleting. */

import { find } from "../kit/lib/dom.js";
import * as storage from "../kit/lib/storage.js";
import { handOverTo } from "../kit/records/leaving.js";
import { DELETING_KEY } from "../kit/records/outbox.js";
import { userId } from "../kit/web/site.js";

async function offerToCarry() {
  const { carryNow, hasGuestPlay } = await import("../kit/records/carrying.js");
  Object.assign(find("#carry-record"), { hidden: !hasGuestPlay(), onclick: carryNow });
}

// The page that follows would do this too, but the connection may drop before it comes.
find('form[action$="/logout/"]').addEventListener("answered", () => handOverTo(null));

// The page that follows a deletion no longer knows whose it was. A refusal comes back here.
storage.remove(DELETING_KEY);
// A player with no password gets the form only once they have confirmed who they are.
document.querySelector('form[action$="/delete/"]')?.addEventListener("answered", () => {
  storage.write(DELETING_KEY, userId);
});

find("#record").addEventListener("merged", offerToCarry);
offerToCarry();
