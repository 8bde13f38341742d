/** Joining what the server knows of a player with the dailies in this browser's log. */

import { addDays } from "../calendar.js";
import { bestStreak, streak } from "../streaks.js";

/** @import { Entry } from "../records.js" */

/**
 * @typedef {object} Known What the server wrote on the page. For a guest it is all empty.
 * @property {string} slug
 * @property {string} slot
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
  const verified = new Set(
    known.runs.flatMap(([first, length]) => Array.from({ length }, (_, n) => addDays(first, n))),
  );
  const lacking = Object.keys(log).filter(
    (day) => day <= today && !verified.has(day) && !log[day].u,
  );
  const days = new Set([...verified, ...lacking]);

  const uncounted = lacking
    .filter((day) => !known.late.includes(day))
    .map((day) => log[day])
    .filter((entry) => entry.b === known.slot);
  const times = uncounted.map((entry) => entry.s).filter((seconds) => seconds !== null);
  const counts = [...known.counts];
  for (const seconds of times) counts[known.edges.filter((edge) => edge <= seconds).length]++;

  const solved = known.solved + uncounted.length;
  const clean = known.clean + uncounted.filter((entry) => entry.c).length;
  const bests = known.best === null ? times : [known.best, ...times];
  /** @type {Tiles} */
  const tiles = {
    played: known.played + uncounted.length,
    solved,
    clean,
    recovered: solved - clean,
    missed: known.played - known.solved,
    best: bests.length > 0 ? Math.min(...bests) : null,
    mean: sum(counts) > 0 ? Math.floor((known.seconds + sum(times)) / sum(counts)) : null,
    // Only a streak of dailies can have days in the log. Any other is the server's to count.
    streak: lacking.length > 0 ? streak(days, today) : known.streak,
    bestStreak: lacking.length > 0 ? bestStreak(days) : known.bestStreak,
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
