/** The dailies of a site with no server, from the UTC date and the lists in its `rota` folder. */

import { keylessCode, placeInWeek } from "../keyless.js";
import { addDays, isDay, utcToday } from "../lib/calendar.js";
import { readJson } from "../lib/json.js";

/** @import { PuzzleName, Slot } from "../engines/interface.js" */
/** @import { Heard } from "../web/today.js" */

/**
 * @typedef {object} Scheduled A game's entry in the rota's index.
 * @property {string} since
 * @property {number} engine
 * @property {(Slot & {label: string, cycles: boolean})[]} lineup
 *   A slot that cycles has a file of codes and labels, which its days take in turn.
 */

/** @param {string} name */
function readRota(name) {
  return readJson(new URL(`../../rota/${name}.json`, import.meta.url));
}

/**
 * @param {string} slug
 * @returns {Promise<Scheduled>}
 */
export async function scheduleOf(slug) {
  return (await readRota("index"))[slug];
}

/**
 * @param {string} slug
 * @param {string} day
 * @returns {Promise<{name: PuzzleName, label: string}>}
 */
export async function dailyOn(slug, day) {
  const { engine, lineup } = await scheduleOf(slug);
  const { level, turn } = placeInWeek(day);
  const { label: slotLabel, cycles, ...slot } = lineup[level];
  const choices = cycles
    ? await readRota(`${slug}/${level}`)
    : [[keylessCode(slug, day), slotLabel]];
  const [code, label] = choices.at(turn % choices.length);
  return { name: { ...slot, code, engine }, label };
}

/**
 * Answer as the daily API does, by the device's clock.
 * @param {string} slug
 * @param {string | null} asked Null for today.
 * @returns {Promise<Heard | null>} Null if the rota is out of reach.
 */
export async function hear(slug, asked) {
  const [date, at] = [utcToday(), Date.now()];
  const day = asked ?? date;
  if (!isDay(day)) throw new Error("A day is written as YYYY-MM-DD.");
  const found = await Promise.all([scheduleOf(slug), dailyOn(slug, day)]).catch(() => null);
  if (!found) return null;
  const [{ since }, { name }] = found;
  if (day > date || (day < date && day < since)) throw new Error("There is no daily on that day.");
  return { date, ends_in: (Date.parse(addDays(date, 1)) - at) / 1000, puzzles: [name], at };
}
