/** After an account is deleted: its unsent results and boards have nowhere left to go. */

import * as storage from "../kit/lib/storage.js";
import { DELETING_KEY, prefixFor } from "../kit/records/outbox.js";

const user = storage.read(DELETING_KEY, Number.isInteger);
if (user) {
  const keys = [...storage.keysFrom(prefixFor(user)), `uo:carrying:${user}`, DELETING_KEY];
  const boards = storage.keysFrom("uo:").filter((key) => key.endsWith(`@${user}`));
  for (const key of [...keys, ...boards]) storage.remove(key);
}
