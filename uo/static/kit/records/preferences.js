/** Switches and lessons done: a guest's are this browser's, and an account's stand over those. */

import * as storage from "../lib/storage.js";
import { userId } from "../web/site.js";

export const ACCOUNTS_KEY = `uo:preferences@${userId}`;
export const UNSENT_KEY = `uo:unsent-preferences@${userId}`;

/**
 * @param {string} key
 * @param {string} name
 * @returns {boolean | undefined}
 */
export function preference(key, name) {
  const accounts = { ...storage.read(ACCOUNTS_KEY), ...storage.read(UNSENT_KEY) };
  return accounts[`${key}:${name}`] ?? storage.read(key)?.[name];
}

/**
 * @param {string} key
 * @param {string} name
 * @param {boolean} isOn
 */
export function setPreference(key, name, isOn) {
  const [where, what] = userId ? [UNSENT_KEY, `${key}:${name}`] : [key, name];
  storage.write(where, { ...storage.read(where), [what]: isOn });
  if (userId) import("../attempts/sending.js").then((it) => it.sendUnsent());
}
