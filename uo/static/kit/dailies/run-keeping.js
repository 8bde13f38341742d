/** Starting and ending a run, which is all of it that the Dailies page needs. */

import { SITE } from "../lib/storage.js";
import { userId } from "../web/site.js";

export const RUN_KEY = `${SITE}uo:dailies:run`;

/** @param {import("./api.js").Overview | null} overview Null to end the run. */
export function keepRun(overview) {
  try {
    if (!overview) sessionStorage.removeItem(RUN_KEY);
    else
      sessionStorage.setItem(
        RUN_KEY,
        JSON.stringify({ day: overview.day, games: overview.games, userId }),
      );
  } catch {
    // With storage blocked there is no run, and each result leads back to the Dailies page.
  }
}
