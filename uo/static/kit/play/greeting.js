/** What a board says before the first move. */

import { addDays } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { clockTime } from "../lib/words.js";
import { preference, setPreference } from "../records/preferences.js";
import { countInWords } from "../unfinished/reminder.js";
import { address } from "../web/site.js";
import { labelOf, lastingAddress, playAddress } from "./choice.js";
import { link, standingNotice } from "./voice.js";

/** @import { Unfinished } from "../unfinished/list.js" */
/** @import { Choice, GameInfo } from "./choice.js" */
/** @import { Words } from "./voice.js" */

/** @param {GameInfo} gameInfo */
const welcomedKey = ({ slug }) => `uo:${slug}:welcomed`;

/**
 * @param {Choice} choice
 * @param {Unfinished[]} [unfinished] The game's other puzzles that were begun.
 */
export function greet(choice, unfinished = []) {
  const { gameInfo, name, day } = choice;
  const earlier = day && gameInfo.finished?.[name.code];
  const others = linksAlongside(choice);
  standingNotice(
    ...(earlier ? onEarlierResult(earlier) : offerLesson(gameInfo)),
    ...offerUnfinished(choice, unfinished),
    ...(others.length > 0 ? [" This day also has ", others[0], " and ", others[1], "."] : []),
  );
}

/**
 * The lesson is offered until a first puzzle has been finished.
 * @param {GameInfo} gameInfo
 */
export function noteWelcomed(gameInfo) {
  if (!isWelcomed(gameInfo)) setPreference(welcomedKey(gameInfo), "isDone", true);
}

/** @param {GameInfo} gameInfo */
function isWelcomed(gameInfo) {
  const key = welcomedKey(gameInfo);
  return Boolean(preference(key, "isDone") ?? storage.read(key));
}

/**
 * Link to the other two dailies of a day that has three.
 * @param {Choice} choice
 */
export function linksAlongside(choice) {
  return (choice.alongside ?? []).map((name) =>
    link(labelOf(choice.gameInfo, name), lastingAddress({ ...choice, name })),
  );
}

/**
 * @param {{outcome: string, seconds: number}} earlier
 * @returns {Words[]}
 */
function onEarlierResult({ outcome, seconds }) {
  const how = outcome === "solved" ? `solved this in ${clockTime(seconds)}` : "given this up";
  return [`You have already ${how}, and that result stands. Playing it again is just for fun.`];
}

/**
 * @param {GameInfo} gameInfo
 * @returns {Words[]}
 */
function offerLesson(gameInfo) {
  if (isWelcomed(gameInfo)) return [];
  const lesson = link("Learn it on a tiny puzzle", playAddress(gameInfo, { mode: "lesson" }));
  return [`New to ${gameInfo.title}? `, lesson, "."];
}

/**
 * @param {Choice} choice
 * @param {Unfinished[]} unfinished
 * @returns {Words[]}
 */
function offerUnfinished({ gameInfo, mode, day }, unfinished) {
  const yesterday = mode === "daily" && day ? addDays(day, -1) : undefined;
  const yesterdays = unfinished.find((each) => each.day === yesterday);
  if (yesterdays) {
    const resume = link("Finish it", lastingAddress({ ...yesterdays, gameInfo }));
    return [" Yesterday’s puzzle is as you left it. ", resume, "."];
  }
  if (unfinished.length === 0) return [];
  const list = link(countInWords(unfinished), address("unfinished/", { game: gameInfo.slug }));
  return [" You also have ", list, "."];
}
