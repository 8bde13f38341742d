/** Joining what the server knows of a player with what only this browser does. */

import { addDays } from "../calendar.js";
import { bestStreak, streak } from "../streaks.js";

/** @import { GuestResult } from "../guest-results.js" */
/** @import { Entry } from "../records.js" */

/**
 * @typedef {object} Known What the server wrote on the page. For a guest it is all empty.
 * @property {string} slug
 * @property {string} slot
 * @property {boolean} hasDaily
 * @property {boolean} countsWins Whether a streak is of wins, rather than of days.
 * @property {string | null} today Null on a site with no server, whose day is the UTC date.
 * @property {number} played
 * @property {number} solved
 * @property {number} clean
 * @property {number | null} best
 * @property {number} seconds The sum of the times in the histogram.
 * @property {number[]} edges The seconds between one bar and the next.
 * @property {number[]} counts
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number | null} rating
 * @property {[string, number][]} runs The first day and the length of each run of solved days.
 * @property {string[]} late Dailies that reached the server after their day.
 *
 * @typedef {object} Joined
 * @property {Entry[]} solves Those that the server lacks, at every slot.
 * @property {Entry[]} losses
 * @property {Set<string>} days Every solved day, whoever knows of it.
 * @property {number} streak
 * @property {number} bestStreak
 *
 * @typedef {Record<string, number | null>} Tiles
 */

/** Tiles that are times, of which less is better. */
export const TIMES = ["best", "mean"];

/** More of these is no news. */
const NEUTRAL = ["played", "missed"];

/**
 * @param {Known} known
 * @param {Record<string, Entry>} log One game's, by day.
 * @param {string} today
 */
export function joinLog(known, log, today) {
  const verified = verifiedDays(known);
  const lacking = Object.keys(log).filter(
    (day) => day <= today && !verified.has(day) && !log[day].u,
  );
  const days = new Set([...verified, ...lacking]);
  const solves = lacking.filter((day) => !known.late.includes(day)).map((day) => log[day]);
  return figures(known, { solves, losses: [], days, ...streaksOfDays(known, days, today) });
}

/**
 * Do the same for a game that has no daily.
 * @param {Known} known
 * @param {GuestResult[]} results
 * @param {string} today
 */
export function joinGuestResults(known, results, today) {
  const solves = results.filter(({ s }) => s !== null);
  const losses = results.filter(({ s }) => s === null);
  const days = new Set([...verifiedDays(known), ...solves.flatMap(({ day }) => day ?? [])]);
  const streaks = known.countsWins ? runsOfWins(known, results) : streaksOfDays(known, days, today);
  return figures(known, { solves, losses, days, ...streaks });
}

/** @param {Known} known */
function verifiedDays({ runs }) {
  return new Set(
    runs.flatMap(([first, length]) => Array.from({ length }, (_, n) => addDays(first, n))),
  );
}

/**
 * @param {Known} known
 * @param {Set<string>} days
 * @param {string} today
 */
function streaksOfDays(known, days, today) {
  return {
    streak: Math.max(known.streak, streak(days, today)),
    bestStreak: Math.max(known.bestStreak, bestStreak(days)),
  };
}

/**
 * Nothing says how a guest's games and an account's interleave, so an account's run is its own.
 * @param {Known} known
 * @param {GuestResult[]} results
 */
function runsOfWins(known, results) {
  let [run, best] = [0, known.bestStreak];
  for (const { s } of results) {
    run = s === null ? 0 : run + 1;
    best = Math.max(best, run);
  }
  return { streak: known.bestStreak > 0 ? known.streak : run, bestStreak: best };
}

/**
 * @param {Known} known
 * @param {Joined} joined
 */
function figures(known, { solves, losses, days, streak, bestStreak }) {
  const isOnShow = (/** @type {Entry} */ { b }) => b === known.slot;
  const uncounted = solves.filter(isOnShow);
  const times = uncounted.map((entry) => entry.s).filter((seconds) => seconds !== null);
  const counts = [...known.counts];
  for (const seconds of times) counts[known.edges.filter((edge) => edge <= seconds).length]++;

  const solved = known.solved + uncounted.length;
  const played = known.played + uncounted.length + losses.filter(isOnShow).length;
  const clean = known.clean + uncounted.filter((entry) => entry.c).length;
  const bests = known.best === null ? times : [known.best, ...times];
  /** @type {Tiles} */
  const tiles = {
    played,
    solved,
    clean,
    recovered: solved - clean,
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
