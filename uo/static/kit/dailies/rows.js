/** Each game's state for a day: a guest's from this browser, and an account's from the referee. */

import { SPECIAL, slotKey } from "../engines/slots.js";
import { loadSave, saveKey } from "../records/saves.js";
import { bestTime, readDayLog } from "../records/solved.js";
import { isAided } from "../scoring/definitions.js";
import { userId } from "../web/site.js";

/** @import { Entry } from "../records/solved.js" */
/** @import { DailyGame, Go } from "./api.js" */

/**
 * @typedef {SavedGo & {game: DailyGame, isBest: boolean, isClean: boolean}} Row
 * @typedef {Go & {isUnsent?: boolean}} SavedGo
 */

/** @type {Go} */
const UNSTARTED = { state: "unstarted", seconds: null, slot: "", isUnaided: false };

/** @param {Go} go */
export const isSolved = ({ state }) => state === "solved";

/** @param {Go} go */
export const isOpen = ({ state }) => state === "unstarted" || state === "playing";

/**
 * @param {DailyGame[]} games
 * @param {string} day
 * @returns {Row[]}
 */
export function rowsOf(games, day) {
  const log = userId ? {} : readDayLog();
  return games.map((game) => {
    const days = log[game.slug] ?? {};
    const saved = savedGoes(game, day);
    const go = game.verdict ?? standingGo(saved, days[day]);
    const isFlawless = isSolved(go) && go.isUnaided;
    const others = { ...days, [day]: undefined };
    const isBest = isFlawless && (userId ? Boolean(go.beatBest) : isBestTime(game, go, others));
    return { ...go, game, isBest, isClean: isFlawless && game.byAccuracy };
  });
}

/**
 * A save's key has the engine's version in it, so one from another version is never found.
 * @param {DailyGame} game
 * @param {string} day
 * @returns {SavedGo[]}
 */
function savedGoes({ slug, puzzles, unsolvedState, byAccuracy }, day) {
  return puzzles.flatMap((name) => {
    const save = loadSave(saveKey(slug, name, day));
    // A late solve is no part of its day, even on a page that still shows that day.
    if (!save || save.ending?.onTheDay === false || save.ending?.overruled) return [];
    if (save.ending && save.ending.user !== userId) return [];
    const isOver = save.outcome !== null && save.outcome !== "solved";
    return {
      state: isOver ? unsolvedState : save.outcome ? "solved" : "playing",
      seconds: isOver ? null : Math.floor(save.milliseconds / 1000),
      slot: slotKey(name),
      isUnaided: !isAided(byAccuracy ? "accuracy" : "time", save),
      beatBest: save.ending?.best,
      isUnsent: Boolean(userId && save.outcome && !save.ending?.isHeard),
    };
  });
}

/**
 * A solve wins, then any other ending.
 * @param {SavedGo[]} saved
 * @param {Entry | undefined} logged
 * @returns {SavedGo}
 */
function standingGo(saved, logged) {
  /** @type {Go | undefined} */
  const fromLog = logged && {
    state: "solved",
    seconds: logged.s,
    slot: logged.b,
    isUnaided: logged.c === true || logged.a === false,
  };
  return (
    saved.find(isSolved) ?? fromLog ?? saved.find((go) => !isOpen(go)) ?? saved[0] ?? UNSTARTED
  );
}

/**
 * Tell whether a guest's time beats all earlier unaided ones at its slot, of which there must be some.
 * @param {DailyGame} game
 * @param {Go} go
 * @param {Record<string, Entry | undefined>} otherDays The log, which may hold a loaded record's times.
 */
function isBestTime({ slug }, { slot, seconds, beatBest }, otherDays) {
  if (slot === slotKey(SPECIAL)) return false;
  if (seconds === null || seconds > (bestTime(slug, slot) ?? seconds)) return false;
  const earlier = Object.values(otherDays).flatMap((entry) =>
    entry?.b === slot && entry.s !== null && !entry.a ? [entry.s] : [],
  );
  return (beatBest || earlier.length > 0) && earlier.every((time) => seconds < time);
}
