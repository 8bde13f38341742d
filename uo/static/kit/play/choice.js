/** Which puzzle the page's address asks for, and the addresses of others. */

import { CODE_LENGTH, slotKey } from "../engines/interface.js";
import { shortDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { loadSave, saveKey } from "../records/saves.js";
import { unfinishedIn } from "../unfinished/list.js";
import { address } from "../web/site.js";
import { hearDailies, SiteDay } from "../web/today.js";
import { endlessCode } from "./endless.js";
import { readCode } from "./puzzles.js";

/** @import { PuzzleName, Slot } from "../engines/interface.js" */
/** @import { Game } from "../game.js" */

/**
 * @typedef {object} Declared The game's declaration, as the page carries it.
 * @property {string} slug
 * @property {string} title
 * @property {string} emoji
 * @property {boolean} hasDaily
 * @property {string | null} dayFrom In a game with no daily, one whose API tells the site's day.
 * @property {string} source
 * @property {"time" | "accuracy"} judgedBy
 * @property {string[]} retired The ids in its library that staff have retired.
 * @property {number} codeLength
 * @property {number[]} versions
 * @property {(Slot & {label: string})[]} slots
 * @property {Record<string, {outcome: string, seconds: number}>} [finished] The account's results
 *   on the page's dailies, by code.
 *
 * @typedef {object} Choice
 * @property {Declared} declared
 * @property {"daily" | "archive" | "endless"} mode
 * @property {PuzzleName} name
 * @property {string | null} day The day whose daily it is.
 * @property {SiteDay | null} siteDay For today's daily, the watch on midnight.
 * @property {PuzzleName[]} [alongside] The other dailies, on a day that has three.
 *
 * @typedef {Pick<Choice, "declared" | "name" | "day">} Named Enough to name a puzzle and link to it.
 */

/**
 * @param {Declared} declared
 * @param {Game} game
 * @param {URLSearchParams} query
 * @returns {Promise<Choice>}
 */
export async function choose(declared, game, query) {
  if (query.has("code")) return chooseByCode(declared, await readName(declared, game, query));
  if (declared.hasDaily && query.get("mode") !== "endless") return chooseDaily(declared, query);
  return asEndless(declared, await nextEndless(declared, game, query));
}

/**
 * Today's code, from a printout say, opens the daily: the referee would count it as that.
 * @param {Declared} declared
 * @param {PuzzleName} name
 */
async function chooseByCode(declared, name) {
  // Every Endless puzzle's address has its code, and a reload should not wait on the network.
  const isReload = storage.read(endlessKey(declared))?.code === name.code;
  if (isReload || !declared.hasDaily) return asEndless(declared, name);
  const begun = await unfinishedIn([declared.slug]);
  const isResumed = begun.some((each) => !each.day && each.name.code === name.code);
  if (isResumed) return asEndless(declared, name);
  const heard = await hearDailies(declared.slug, null).catch(() => null);
  const todays = heard?.puzzles.find(
    (each) =>
      each.code === name.code && each.engine === name.engine && slotKey(each) === slotKey(name),
  );
  return heard && todays ? asDaily(declared, todays, heard.date, heard) : asEndless(declared, name);
}

/**
 * @param {Declared} declared
 * @param {URLSearchParams} query
 * @returns {Promise<Choice>}
 */
async function chooseDaily(declared, query) {
  const asking = hearDailies(declared.slug, query.get("day"));
  const heard = await asking.catch((/** @type {Error} */ error) => error);
  if (heard instanceof Error) return resumeUnheard(declared, query, heard);
  const day = query.get("day") ?? heard.date;
  const asked = heard.puzzles.find((each) => slotKey(each) === query.get("slot"));
  // A day with three dailies opens on the second, the normal one.
  const name = asked ?? heard.puzzles[1] ?? heard.puzzles[0];
  return asDaily(declared, name, day, heard);
}

/**
 * An earlier day's daily that was begun needs no server to name it.
 * @param {Declared} declared
 * @param {URLSearchParams} query
 * @param {Error} failure Why the server did not, to be thrown for any other.
 * @returns {Promise<Choice>}
 */
async function resumeUnheard(declared, query, failure) {
  const slot = query.get("slot");
  const begun = (await unfinishedIn([declared.slug])).find(
    ({ day, name }) => day && day === query.get("day") && (!slot || slot === slotKey(name)),
  );
  if (!begun) throw failure;
  return { declared, mode: "archive", name: begun.name, day: begun.day, siteDay: null };
}

/**
 * @param {Declared} declared
 * @param {PuzzleName} name One of the puzzles that were heard.
 * @param {string} day
 * @param {import("../web/today.js").Heard} heard
 * @returns {Choice}
 */
function asDaily(declared, name, day, heard) {
  const daily = { declared, name, day, alongside: heard.puzzles.filter((each) => each !== name) };
  if (day !== heard.date) return { ...daily, mode: "archive", siteDay: null };
  return { ...daily, mode: "daily", siteDay: new SiteDay(declared.slug, heard) };
}

/**
 * @param {Declared} declared
 * @param {PuzzleName} name
 * @returns {Choice}
 */
function asEndless(declared, name) {
  storage.write(endlessKey(declared), name);
  return { declared, mode: "endless", name, day: null, siteDay: null };
}

/**
 * Read a link or the chooser's form, refusing whatever the game does not offer.
 * @param {Declared} declared
 * @param {Game} game
 * @param {URLSearchParams} query
 * @returns {Promise<PuzzleName>}
 */
export async function readName(declared, game, query) {
  const engine = Number(query.get("engine") ?? Math.max(...declared.versions));
  if (!declared.versions.includes(engine)) {
    throw new Error("This link is from a version of the game that the site does not have.");
  }
  const typed = query.get("code") ?? "";
  if (game.findCode) return { ...(await game.findCode(typed)), engine };
  const code = readCode(typed, declared.codeLength);
  return { ...slotNamed(declared, query.get("slot")), code, engine };
}

/**
 * Go on with the latest unfinished Endless puzzle, unless a slot is asked for. Else start a new one.
 * @param {Declared} declared
 * @param {Game} game
 * @param {URLSearchParams} query
 * @returns {Promise<PuzzleName>}
 */
async function nextEndless(declared, game, query) {
  const isOffered = (/** @type {PuzzleName} */ name) =>
    declared.versions.includes(name.engine) && Boolean(slotNamed(declared, slotKey(name)));
  const begun = (await unfinishedIn([declared.slug])).find(
    ({ day, name }) => !day && storage.passes(isOffered, name),
  );
  if (begun && !query.has("slot")) return begun.name;
  const last = storage.read(endlessKey(declared), isOffered);
  const save = last && loadSave(saveKey(declared.slug, last, null));
  if (save && !save.outcome && !query.has("slot")) return last;
  const slot = slotNamed(declared, query.get("slot") ?? (last && slotKey(last)));
  const code = await endlessCode(declared, game, slot);
  return { ...slot, code, engine: Math.max(...declared.versions) };
}

/**
 * @param {Declared} declared
 * @param {string | null} key Null for the gentlest.
 * @returns {Slot}
 */
function slotNamed({ slots, title }, key) {
  const slot = key === null ? slots[0] : slots.find((each) => slotKey(each) === key);
  if (!slot) throw new Error(`${title} has no such size or difficulty.`);
  return { size: slot.size, difficulty: slot.difficulty };
}

/** @param {Declared} declared */
function endlessKey({ slug }) {
  return `uo:${slug}:endless`;
}

/**
 * @param {Declared} declared
 * @param {Parameters<typeof address>[1]} [query]
 */
export function playAddress({ slug }, query) {
  return address(`games/${slug}/`, query);
}

/**
 * The address that opens this very puzzle, on any day.
 * @param {Named} choice
 */
export function lastingAddress({ declared, name, day }) {
  const which = day ? { day } : { code: name.code, engine: name.engine };
  return playAddress(declared, { slot: slotKey(name), ...which });
}

/**
 * @param {Declared} declared
 * @param {Slot} slot
 */
export function labelOf({ slots }, slot) {
  return slots.find((each) => slotKey(each) === slotKey(slot))?.label ?? "";
}

/**
 * `Fri, Dec 25 · 10×10`, or `10×10 · 9UK4TM`.
 * @param {Named} choice
 */
export function describeChoice({ declared, name, day }) {
  const label = labelOf(declared, name);
  return day ? `${shortDay(day)} · ${label}` : `${label} · ${shownCode(declared, name)}`;
}

/**
 * A code longer than the usual is easier to read out in fours: `9UK4-TM7C`.
 * @param {Declared} declared
 * @param {PuzzleName} name
 */
function shownCode({ codeLength }, { code }) {
  return codeLength > CODE_LENGTH ? code.replace(/.{4}(?=.)/g, "$&-") : code;
}

/**
 * The same, with a daily's code too.
 * @param {Choice} choice
 */
export function describeInFull(choice) {
  return describeChoice(choice) + (choice.day ? ` · ${choice.name.code}` : "");
}
