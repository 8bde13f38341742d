/** On any page: let go of a signed-out account's solves, and retry results that are unsent. */

import { forgetOtherAccounts } from "../kit/records.js";
import { userId } from "../kit/site.js";

forgetOtherAccounts(userId);

if (userId) {
  const { flushOutbox } = await import("../kit/outbox.js");
  flushOutbox();
  window.addEventListener("online", flushOutbox);
}
