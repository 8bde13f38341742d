/** This browser's record as a file, for taking to another device. */

import { isDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { isTableResult, mergeTableResults } from "../scoring/table-results.js";
import { userId } from "../web/site.js";
import { isGuestResult, mergeGuestResults } from "./guest-results.js";
import { isSoundSave } from "./saves.js";
import { addToDayLog, isEntry, readDayLog } from "./solved.js";

/** @import { DayLog } from "./solved.js" */

const KIND = "uo-record";
const FORMAT = 1;

/**
 * @typedef {object} Kept A kind of stored value that travels, beside the log of days.
 * @property {RegExp} keys
 * @property {(value: any) => boolean} isSound
 * @property {(here: any, loaded: any) => unknown} merge
 */

/** @type {Kept["merge"]} */
const union = (here, loaded) => [...new Set([...loaded, ...here])];

/** @type {Kept[]} */
const KINDS = [
  { keys: /^uo:save:/, isSound: isSoundSave, merge: (here) => here },
  { keys: /^uo:[\w-]+:dailies$/, isSound: (days) => days.every(isDay), merge: union },
  {
    keys: /^uo:[\w-]+:(met$|pictures:)/,
    isSound: (ids) => ids.every((/** @type {unknown} */ id) => typeof id === "string"),
    merge: union,
  },
  {
    keys: /^uo:[\w-]+:results$/,
    isSound: (results) => results.every(isGuestResult),
    merge: mergeGuestResults,
  },
  {
    keys: /^uo:[\w-]+:tables$/,
    isSound: (results) => results.every(isTableResult),
    merge: mergeTableResults,
  },
  {
    keys: /^uo:[\w-]+:bests$/,
    isSound: (bests) => storage.isRecord(bests) && Object.values(bests).every(Number.isFinite),
    merge(here, loaded) {
      const quicker = Object.entries(loaded).filter(([slot, time]) => !(here[slot] <= time));
      return { ...here, ...Object.fromEntries(quicker) };
    },
  },
];

/** @param {string} key */
const kindOf = (key) => KINDS.find((kind) => kind.keys.test(key));

/** @param {DayLog} log */
const countDays = (log) => Object.values(log).flatMap(Object.keys).length;

export function recordAsText() {
  const kept = storage.keysFrom("uo:").flatMap((key) => {
    const kind = kindOf(key);
    const value = kind && storage.read(key, kind.isSound);
    const isAnothers = value?.player && value.player !== userId;
    return value && !isAnothers ? [[key, value]] : [];
  });
  const record = { dailies: readDayLog(), kept: Object.fromEntries(kept) };
  return JSON.stringify({ kind: KIND, format: FORMAT, ...record });
}

/**
 * Add a file's record to this browser's. A damaged file is refused whole, with the cause.
 * @param {string} text
 * @param {string} today
 * @returns {number} How many solved dailies were new here.
 */
export function mergeRecord(text, today) {
  const { dailies, kept } = readRecord(text);
  const before = countDays(readDayLog());
  const stored = [addToDayLog(dailies, today)];
  for (const [key, loaded] of Object.entries(kept)) {
    const kind = kindOf(key);
    if (!kind) continue;
    const here = storage.read(key, kind.isSound);
    stored.push(storage.writeIfRoom(key, here ? kind.merge(here, loaded) : loaded));
  }
  if (stored.includes(false)) throw new Error("This browser has no room to store all of it.");
  return countDays(readDayLog()) - before;
}

/**
 * @param {string} text
 * @returns {{dailies: DayLog, kept: Record<string, unknown>}}
 */
function readRecord(text) {
  const file = parse(text);
  if (file?.kind !== KIND) throw new Error("That file is not a record saved from this page.");
  if (file.format !== FORMAT) throw new Error("That file is from a newer version of this site.");
  const { dailies, kept } = file;
  if (!storage.isRecord(dailies) || !storage.isRecord(kept)) throw damaged("its outline");
  for (const [slug, days] of Object.entries(dailies)) {
    if (!/^[a-z][a-z-]*$/.test(slug) || !storage.passes(isSoundDays, days)) {
      throw damaged(`the dailies of ${slug}`);
    }
  }
  for (const [key, value] of Object.entries(kept)) {
    const kind = kindOf(key);
    if (kind && !storage.passes(kind.isSound, value)) throw damaged(key);
  }
  return { dailies, kept };
}

/** @param {unknown} days */
function isSoundDays(days) {
  return (
    storage.isRecord(days) &&
    Object.entries(days).every(([day, entry]) => isDay(day) && isEntry(entry))
  );
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("That file is not JSON, or it has been cut short. Nothing was changed.");
  }
}

/** @param {string} part */
function damaged(part) {
  return new Error(`That file is damaged, in ${part}. Nothing was changed.`);
}
