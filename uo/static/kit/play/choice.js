/** Which puzzle the page's address asks for, and the addresses of others. */

import { CODE_LENGTH, slotKey, tidyCode } from "../engines/interface.js";
import { isSpecial, SPECIAL } from "../engines/slots.js";
import { shortDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { loadSave, saveKey } from "../records/saves.js";
import { unfinishedHere, unfinishedIn } from "../unfinished/list.js";
import { address, isStaticExport } from "../web/site.js";
import { hearDailies, SiteDay } from "../web/today.js";
import { endlessCode } from "./endless.js";
import { readCode } from "./puzzles.js";

/** @import { PuzzleName, Slot } from "../engines/interface.js" */
/** @import { Game } from "../game.js" */

/**
 * @typedef {object} GameInfo The game's declaration, as the page carries it.
 * @property {string} slug
 * @property {string} title
 * @property {string} emoji
 * @property {boolean} hasDaily
 * @property {string | null} dayFrom In a game with no daily, one whose API tells the site's day.
 * @property {boolean} hasPictures Whether its puzzles come from a picture library.
 * @property {"time" | "accuracy"} judgedBy
 * @property {string[]} retired The ids in its library that staff have retired.
 * @property {number} codeLength
 * @property {number[]} versions
 * @property {(Slot & {label: string})[]} slots
 * @property {Record<string, {outcome: string, seconds: number}>} [finished] The account's results
 *   on the page's dailies, by code.
 *
 * @typedef {object} Choice
 * @property {GameInfo} gameInfo
 * @property {"daily" | "archive" | "endless"} mode
 * @property {PuzzleName} name
 * @property {string | null} day The day whose daily it is.
 * @property {SiteDay | null} siteDay For today's daily, the watch on midnight.
 * @property {PuzzleName[]} [alongside] The other dailies, on a day that has three.
 * @property {boolean} [isEmbedded] Whether it is played in a frame on another site's page.
 *
 * @typedef {Pick<Choice, "gameInfo" | "name" | "day">} Named Enough to name a puzzle and link to it.
 * @typedef {Slot & {code: string, engine?: number}} Asked A name that may leave the version open.
 */

/** A code is shown, and typed, as `9UK4TM v1` once its version is no longer the newest. */
const CODE_AND_VERSION = /^(.+?)\s+v(\d+)\s*$/i;

/**
 * @param {GameInfo} gameInfo
 * @param {Game} game
 * @param {URLSearchParams} query
 * @returns {Promise<Choice>}
 */
export async function choose(gameInfo, game, query) {
  if (query.has("code")) return chooseByCode(gameInfo, await readName(gameInfo, game, query));
  if (gameInfo.hasDaily && query.get("mode") !== "endless") return chooseDaily(gameInfo, query);
  return asEndless(gameInfo, await nextEndless(gameInfo, game, query));
}

/**
 * Today's code, from a printout say, opens the daily: the referee would count it as that.
 * A code with no version means the newest, unless it is today's or was begun here at another.
 * @param {GameInfo} gameInfo
 * @param {Asked} asked
 */
async function chooseByCode(gameInfo, asked) {
  const isMeant = (/** @type {PuzzleName} */ name) =>
    name.code === asked.code &&
    slotKey(name) === slotKey(asked) &&
    (asked.engine ? name.engine === asked.engine : gameInfo.versions.includes(name.engine));
  // Every Endless puzzle's address has its code, and a reload should not wait on the network.
  const last = storage.read(endlessKey(gameInfo));
  const begun = unfinishedHere([gameInfo.slug]).flatMap(({ day, name }) => (day ? [] : [name]));
  const known = [...begun, last].find((each) => each && isMeant(each));
  const name = { ...asked, engine: known?.engine ?? asked.engine ?? newestVersion(gameInfo) };
  if (known || !gameInfo.hasDaily) return asEndless(gameInfo, name);
  const heard = await hearDailies(gameInfo.slug, null).catch(() => null);
  const todays = heard?.puzzles.find(isMeant);
  return heard && todays ? asDaily(gameInfo, todays, heard.date, heard) : asEndless(gameInfo, name);
}

/** @param {GameInfo} gameInfo */
function newestVersion({ versions }) {
  return Math.max(...versions);
}

/**
 * @param {GameInfo} gameInfo
 * @param {URLSearchParams} query
 * @returns {Promise<Choice>}
 */
async function chooseDaily(gameInfo, query) {
  const asking = hearDailies(gameInfo.slug, query.get("day"));
  const heard = await asking.catch((/** @type {Error} */ error) => error);
  if (heard instanceof Error) return resumeUnheard(gameInfo, query, heard);
  const day = query.get("day") ?? heard.date;
  const asked = heard.puzzles.find((each) => slotKey(each) === query.get("slot"));
  // A day with three dailies opens on the second, the normal one.
  const name = asked ?? heard.puzzles[1] ?? heard.puzzles[0];
  return asDaily(gameInfo, name, day, heard);
}

/**
 * An earlier day's daily that was begun needs no server to name it.
 * @param {GameInfo} gameInfo
 * @param {URLSearchParams} query
 * @param {Error} failure Why the server did not, to be thrown for any other.
 * @returns {Promise<Choice>}
 */
async function resumeUnheard(gameInfo, query, failure) {
  const slot = query.get("slot");
  const begun = unfinishedHere([gameInfo.slug]).find(
    ({ day, name }) => day && day === query.get("day") && (!slot || slot === slotKey(name)),
  );
  if (!begun) throw failure;
  return { gameInfo, mode: "archive", name: begun.name, day: begun.day, siteDay: null };
}

/**
 * @param {GameInfo} gameInfo
 * @param {PuzzleName} name One of the puzzles that were heard.
 * @param {string} day
 * @param {import("../web/today.js").Heard} heard
 * @returns {Choice}
 */
function asDaily(gameInfo, name, day, heard) {
  const alongside = heard.puzzles.filter((each) => each !== name);
  const daily = {
    gameInfo,
    name: isStaticExport ? asSaved(gameInfo, name, day) : name,
    day,
    alongside,
  };
  if (day !== heard.date) return { ...daily, mode: "archive", siteDay: null };
  return { ...daily, mode: "daily", siteDay: new SiteDay(gameInfo.slug, heard) };
}

/**
 * An export stores no days, so only a save can tell that one was played at an earlier version.
 * @param {GameInfo} gameInfo
 * @param {PuzzleName} name
 * @param {string} day
 */
function asSaved({ slug, versions }, name, day) {
  const names = versions.map((engine) => ({ ...name, engine }));
  return names.find((each) => loadSave(saveKey(slug, each, day))) ?? name;
}

/**
 * @param {GameInfo} gameInfo
 * @param {PuzzleName} name
 * @returns {Choice}
 */
function asEndless(gameInfo, name) {
  if (!isSpecial(name)) storage.write(endlessKey(gameInfo), name);
  return { gameInfo, mode: "endless", name, day: null, siteDay: null };
}

/**
 * Read a link or the chooser's form, refusing whatever the game does not offer.
 * @param {GameInfo} gameInfo
 * @param {Game} game
 * @param {URLSearchParams} query
 * @returns {Promise<Asked>}
 */
export async function readName(gameInfo, game, query) {
  const [typed, typedVersion] = splitVersion(gameInfo, query.get("code") ?? "");
  const version = query.get("engine") ?? typedVersion;
  const engine = version === undefined ? undefined : Number(version);
  if (engine !== undefined && !gameInfo.versions.includes(engine)) {
    const what = query.has("engine") ? "link" : "code";
    throw new Error(`This ${what} is from a version of the game that the site does not have.`);
  }
  if (query.get("slot") === slotKey(SPECIAL)) return { ...SPECIAL, code: tidyCode(typed), engine };
  if (game.findCode) return { ...(await game.findCode(typed)), engine };
  const code = readCode(typed, gameInfo.codeLength);
  return { ...slotNamed(gameInfo, query.get("slot")), code, engine };
}

/**
 * A code may itself end in V2, so only what follows a whole one is a version.
 * @param {GameInfo} gameInfo
 * @param {string} typed
 * @returns {[code: string, version?: string]}
 */
function splitVersion({ codeLength }, typed) {
  const [, code = "", version] = CODE_AND_VERSION.exec(typed) ?? [];
  return tidyCode(code).length === codeLength ? [code, version] : [typed];
}

/**
 * Go on with the latest unfinished Endless puzzle, unless a slot is asked for. Else start a new one.
 * @param {GameInfo} gameInfo
 * @param {Game} game
 * @param {URLSearchParams} query
 * @returns {Promise<PuzzleName>}
 */
async function nextEndless(gameInfo, game, query) {
  const isOffered = (/** @type {PuzzleName} */ name) =>
    gameInfo.versions.includes(name.engine) && Boolean(slotNamed(gameInfo, slotKey(name)));
  // What follows a special is an ordinary puzzle.
  if (query.get("slot") === slotKey(SPECIAL)) query = new URLSearchParams();
  const unfinished = query.has("slot") ? [] : await unfinishedIn([gameInfo.slug]);
  const begun = unfinished.find(({ day, name }) => !day && storage.passes(isOffered, name));
  if (begun) return begun.name;
  const last = storage.read(endlessKey(gameInfo), isOffered);
  const save = last && loadSave(saveKey(gameInfo.slug, last, null));
  if (save && !save.outcome && !query.has("slot")) return last;
  const slot = slotNamed(gameInfo, query.get("slot") ?? (last && slotKey(last)));
  const code = await endlessCode(gameInfo, game, slot);
  return { ...slot, code, engine: newestVersion(gameInfo) };
}

/**
 * @param {GameInfo} gameInfo
 * @param {string | null} key Null for the gentlest.
 * @returns {Slot}
 */
function slotNamed({ slots, title }, key) {
  const slot = key === null ? slots[0] : slots.find((each) => slotKey(each) === key);
  if (!slot) throw new Error(`${title} has no such size or difficulty.`);
  return { size: slot.size, difficulty: slot.difficulty };
}

/** @param {GameInfo} gameInfo */
function endlessKey({ slug }) {
  return `uo:${slug}:endless`;
}

/**
 * @param {GameInfo} gameInfo
 * @param {Parameters<typeof address>[1]} [query]
 */
export function playAddress({ slug }, query) {
  return address(`games/${slug}/`, query);
}

/**
 * The address that opens this very puzzle, on any day.
 * @param {Named} choice
 */
export function lastingAddress({ gameInfo, name, day }) {
  const which = day ? { day } : { code: name.code, engine: name.engine };
  return playAddress(gameInfo, { slot: slotKey(name), ...which });
}

/**
 * @param {GameInfo} gameInfo
 * @param {Slot} slot
 */
export function labelOf({ slots }, slot) {
  if (isSpecial(slot)) return "Special";
  return slots.find((each) => slotKey(each) === slotKey(slot))?.label ?? "";
}

/**
 * `Fri, Dec 25 · 10×10`, or `10×10 · 9UK4TM`.
 * @param {Named} choice
 */
export function describeChoice({ gameInfo, name, day }) {
  const label = labelOf(gameInfo, name);
  if (day) return `${shortDay(day)} · ${label}`;
  return isSpecial(name) ? label : `${label} · ${shownCode(gameInfo, name)}`;
}

/**
 * A code longer than the usual is easier to read out in fours: `9UK4-TM7C`.
 * @param {GameInfo} gameInfo
 * @param {PuzzleName} name
 */
function shownCode(gameInfo, { code, engine }) {
  const spaced = gameInfo.codeLength > CODE_LENGTH ? code.replace(/.{4}(?=.)/g, "$&-") : code;
  return engine === newestVersion(gameInfo) ? spaced : `${spaced} v${engine}`;
}

/**
 * The same, with a daily's code or a special's credit too.
 * @param {Choice} choice
 * @param {string} [credit]
 */
export function describeInFull(choice, credit) {
  const more = credit ?? (choice.day && shownCode(choice.gameInfo, choice.name));
  return describeChoice(choice) + (more ? ` · ${more}` : "");
}
