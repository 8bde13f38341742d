/** The account's puzzles that have not ended, on whichever device they were played. */

import { isOpen } from "../dailies/rows.js";
import { loadSave, saveKey } from "../records/saves.js";
import { callApi } from "../web/api.js";
import { address } from "../web/site.js";
import { attemptAt, discardedKeys, sendUnsent } from "./sending.js";

/** @import { Row } from "../dailies/rows.js" */
/** @import { Unfinished } from "../unfinished/list.js" */

/** @typedef {Unfinished & {begun: boolean}} Open One that is not `begun` was only looked at. */

/** After this, a page makes do with what the browser has. */
const PATIENCE_MILLISECONDS = 3000;

/** @type {Promise<Open[] | null> | null} */
let asking = null;

async function ask() {
  /** @type {Promise<null>} */
  const patience = new Promise((settle) => setTimeout(settle, PATIENCE_MILLISECONDS, null));
  const answer = await Promise.race([callApi("GET", address("accounts/api/attempts/")), patience]);
  asking = null;
  /** @type {Open[] | undefined} */
  const attempts = answer?.body?.attempts;
  return (
    attempts?.map((each) => ({ ...each, key: saveKey(each.slug, each.name, each.day) })) ?? null
  );
}

/** Null if the site is out of reach. Callers that overlap share one request. */
function openAttempts() {
  asking ??= ask();
  return asking;
}

/**
 * The account's list stands, but for what this browser has yet to send.
 * @param {Unfinished[]} here
 * @param {string[]} slugs
 */
export async function withAccounts(here, slugs) {
  const unsent = here.filter(({ key }) => !loadSave(key)?.isSent);
  const passedOver = new Set([...unsent.map(({ key }) => key), ...discardedKeys()]);
  const open = await openAttempts();
  if (!open) return here;
  const theirs = open.filter(
    ({ begun, slug, key }) =>
      begun && slugs.includes(slug) && !passedOver.has(key) && !loadSave(key)?.outcome,
  );
  return [...unsent, ...theirs].sort((a, b) => b.at - a.at);
}

/**
 * Ask what is in progress on other devices, and return what marks a day's rows with that.
 * @returns {Promise<(rows: Row[], day: string) => Row[]>}
 */
export async function hearProgress() {
  const open = (await openAttempts()) ?? [];
  return (rows, day) =>
    rows.map((row) => {
      const keys = row.game.puzzles.map((name) => saveKey(row.game.slug, name, day));
      const attempt = open.find(({ key }) => keys.includes(key));
      if (!attempt || !isOpen(row)) return row;
      return { ...row, state: "playing", seconds: Math.max(attempt.seconds, row.seconds ?? 0) };
    });
}

/**
 * @param {Unfinished} unfinished
 * @returns {Promise<() => Promise<void>>} What brings it back.
 */
export async function discardEverywhere(unfinished) {
  const attempt = attemptAt(unfinished);
  // A board of another device's must be here first, or it could not be brought back.
  await attempt.sync(true);
  const save = loadSave(attempt.key);
  if (!save?.outcome) attempt.discard();
  await sendUnsent();
  return async () => {
    attempt.bringBack(save);
    await sendUnsent();
  };
}
