/** On any page of a signed-in player: send the account what only this browser has. */

import { sendUnsent } from "../kit/attempts/sending.js";
import { keysFrom } from "../kit/lib/storage.js";
import { flushOutbox, SENT } from "../kit/records/outbox.js";
import { markUnsent, redrawFigures, tellKeptNews } from "../kit/records/telling.js";
import { isOfflineCopy } from "../kit/web/site.js";

const GUESTS_KEY = /^uo:(dailies|[\w-]+:results|save:[^@]*)$/;

markUnsent();
tellKeptNews();
if (document.getElementById("unsent")) {
  window.addEventListener(SENT, () => {
    markUnsent();
    redrawFigures();
  });
}
for (const send of [flushOutbox, sendUnsent]) {
  send();
  window.addEventListener("online", () => send());
}

if (!isOfflineCopy && keysFrom("uo:").some((key) => GUESTS_KEY.test(key))) {
  import("../kit/records/carrying.js").then(({ carryIfWanted }) => carryIfWanted());
}
