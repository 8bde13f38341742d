/** The Stats page's figures: an account's from the server, and a guest's from this browser. */

import { addDays } from "../lib/calendar.js";
import { isOnItsDay, puzzleOf } from "../records/guest-results.js";
import { isPlayed } from "./definitions.js";
import { bestStreak, daysOffIn, streak } from "./streaks.js";

/** @import { GuestResult } from "../records/guest-results.js" */
/** @import { Entry } from "../records/solved.js" */

/**
 * @typedef {object} Known What the server wrote on the page. For a guest it is all empty.
 * @property {string} slug
 * @property {string} slot
 * @property {string[]} slots All that the game offers.
 * @property {boolean} hasDaily
 * @property {import("./definitions.js").JudgedBy} judgedBy
 * @property {boolean} countsWins Whether a streak is of wins, rather than of days.
 * @property {string | null} today Null on a site with no server, whose day is the UTC date.
 * @property {number} played
 * @property {number} solved
 * @property {number} playedInAll At every slot.
 * @property {number} solvedInAll
 * @property {number} clean
 * @property {number | null} best
 * @property {number} seconds The sum of the times in the histogram.
 * @property {number[]} edges The seconds between one bar and the next.
 * @property {number[]} counts
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number | null} rating
 * @property {[string, number][]} runs The first day and the length of each run of solved days.
 *
 * @typedef {object} Kept What this browser has of the game.
 * @property {Record<string, Entry>} log By day.
 * @property {GuestResult[]} results
 * @property {number | null} best Its best time at the slot on show.
 *
 * @typedef {object} Joined
 * @property {(Entry & {solved: boolean})[]} goes A guest's, at every slot.
 * @property {Set<string>} days Every solved day.
 * @property {number} streak
 * @property {number} bestStreak
 *
 * @typedef {Record<string, number | null>} Tiles
 */

/** Tiles that are times, of which less is better. */
export const TIMES = ["best", "mean"];

/** More of these is no news. */
const NEUTRAL = ["played", "playedInAll", "missed"];

/** @param {Known} known */
export function accountsFigures(known) {
  const { runs, streak, bestStreak } = known;
  const days = runs.flatMap(([first, length]) =>
    Array.from({ length }, (_, n) => addDays(first, n)),
  );
  return figures(known, { goes: [], days: new Set(days), streak, bestStreak }, null);
}

/**
 * @param {Known} known
 * @param {Kept} kept
 * @param {string} today
 */
export function guestsFigures(known, { log, results, best }, today) {
  const played = countedAsPlayed(known, results);
  if (!known.hasDaily) {
    const days = new Set(played.flatMap(({ solved, day }) => (solved && day) || []));
    const runs = known.countsWins ? runsOfWins(results) : streaksOfDays(known, days, today);
    return figures(known, { goes: played, days, ...runs }, best);
  }

  const days = new Set(Object.keys(log).filter((day) => day <= today));
  // The log reaches further back than the results do.
  const listed = new Set(results.filter(isOnItsDay).map(({ day, b }) => `${day} ${b}`));
  const onlyLogged = [...days]
    .filter((day) => !listed.has(`${day} ${log[day].b}`))
    .map((day) => ({ ...log[day], solved: true }));
  const goes = [...played, ...onlyLogged];
  return figures(known, { goes, days, ...streaksOfDays(known, days, today) }, best);
}

/**
 * Find the slot that this browser last finished a puzzle at.
 * @param {Pick<Kept, "log" | "results">} kept
 * @returns {string | undefined}
 */
export function lastSlot({ log, results }) {
  const lastDay = Object.keys(log).sort().at(-1);
  return results.at(-1)?.b ?? (lastDay && log[lastDay].b);
}

/**
 * @param {Known} known
 * @param {GuestResult[]} results
 */
function countedAsPlayed({ judgedBy }, results) {
  const puzzles = results.map(puzzleOf);
  return results
    .filter((_, place) => isPlayed(judgedBy, puzzles.indexOf(puzzles[place]) < place))
    .map((result) => ({ ...result, solved: result.s !== null }));
}

/**
 * @param {Known} known
 * @param {Set<string>} days
 * @param {string} today
 */
function streaksOfDays(known, days, today) {
  const daysOff = daysOffIn(known.slug);
  return {
    streak: streak(days, today, daysOff),
    bestStreak: bestStreak(days, daysOff),
  };
}

/** @param {GuestResult[]} results */
function runsOfWins(results) {
  let [run, best] = [0, 0];
  for (const { s } of results) {
    run = s === null ? 0 : run + 1;
    best = Math.max(best, run);
  }
  return { streak: run, bestStreak: best };
}

/**
 * @param {Known} known
 * @param {Joined} joined
 * @param {number | null} browsersBest It answers for solves that do not say if they were aided.
 */
function figures(known, { goes, days, streak, bestStreak }, browsersBest) {
  const onShow = goes.filter(({ b }) => b === known.slot);
  const solves = onShow.filter(({ solved }) => solved);
  const times = solves.map((entry) => entry.s).filter((seconds) => seconds !== null);
  const counts = [...known.counts];
  for (const seconds of times) counts[known.edges.filter((edge) => edge <= seconds).length]++;

  const solved = known.solved + solves.length;
  const played = known.played + onShow.length;
  const clean = known.clean + solves.filter(({ a, c }) => c || a === false).length;
  const unaided = solves.filter(({ a }) => !a).map(({ a, s }) => (a === false ? s : browsersBest));
  const bests = [known.best, ...unaided].filter((seconds) => seconds !== null);
  /** @type {Tiles} */
  const tiles = {
    played,
    solved,
    clean,
    playedInAll: known.playedInAll + goes.length,
    solvedInAll: known.solvedInAll + goes.filter((go) => go.solved).length,
    missed: played - solved,
    best: bests.length > 0 ? Math.min(...bests) : null,
    mean: sum(counts) > 0 ? Math.floor((known.seconds + sum(times)) / sum(counts)) : null,
    streak,
    bestStreak,
    days: days.size,
    rating: known.rating,
  };
  return { tiles, counts, days };
}

/**
 * Name the tiles that are better than they were. One that was never seen is not.
 * @param {Tiles} tiles
 * @param {Tiles} seen
 */
export function improved(tiles, seen) {
  return Object.keys(tiles).filter((name) => {
    const [now, before] = [tiles[name], seen[name]];
    if (now === null || before === undefined || NEUTRAL.includes(name)) return false;
    return before === null || (TIMES.includes(name) ? now < before : now > before);
  });
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
