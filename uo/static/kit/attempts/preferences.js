/** Keeping a player's switches and lessons done in step with the account. */

import * as storage from "../lib/storage.js";
import { ACCOUNTS_KEY, UNSENT_KEY } from "../records/preferences.js";
import { callApi } from "../web/api.js";
import { address } from "../web/site.js";

const PATH = "accounts/api/preferences/";
const BROWSERS_KEY = /^uo:([\w-]+:)?(options|welcomed)$/;

/** @type {Promise<void> | undefined} */
let fetching;
let lastRound = Promise.resolve(true);

/** Hear the account's, once a page. Any that it has never set are taken from this browser. */
export function fetchPreferences() {
  fetching ??= inTurn(async () => {
    const preferences = (await callApi("GET", address(PATH)))?.body?.preferences;
    if (!preferences) return false;
    storage.write(ACCOUNTS_KEY, preferences);
    const unset = browsersPreferences().filter(([name]) => !(name in preferences));
    if (unset.length > 0) {
      storage.write(UNSENT_KEY, { ...Object.fromEntries(unset), ...storage.read(UNSENT_KEY) });
    }
    return send();
  }).then(() => {});
  return fetching;
}

/** Send those that were changed here, and tell whether no later try is needed. */
export function sendPreferences() {
  return inTurn(send);
}

/** @param {() => Promise<boolean>} round */
function inTurn(round) {
  lastRound = lastRound.then(round, round);
  return lastRound;
}

async function send() {
  const sent = storage.read(UNSENT_KEY);
  if (!sent) return true;
  const answer = await callApi("POST", address(PATH), { preferences: sent });
  if (!answer?.body?.preferences) return answer !== null;
  storage.write(ACCOUNTS_KEY, answer.body.preferences);
  const unsent = Object.entries(storage.read(UNSENT_KEY) ?? {});
  const changedSince = unsent.filter(([name, isOn]) => isOn !== sent[name]);
  if (changedSince.length > 0) storage.write(UNSENT_KEY, Object.fromEntries(changedSince));
  else storage.remove(UNSENT_KEY);
  return true;
}

/** @returns {[name: string, isOn: boolean][]} */
function browsersPreferences() {
  return storage
    .keysFrom("uo:")
    .filter((key) => BROWSERS_KEY.test(key))
    .flatMap((key) => {
      const values = key.endsWith(":welcomed") ? { isDone: true } : (storage.read(key) ?? {});
      return Object.entries(values).map(
        ([name, isOn]) => /** @type {[string, boolean]} */ ([`${key}:${name}`, Boolean(isOn)]),
      );
    });
}
