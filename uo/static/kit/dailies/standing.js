/** The figures at the top of the Dailies page, and the line that says what is at stake. */

import { clockTime } from "../lib/words.js";
import { loggedDays } from "../records/solved.js";
import { bestStreak, isDayOff, ownDaysOff, streak } from "../scoring/streaks.js";
import { isOpen, isSolved } from "./rows.js";

/** @import { DayLog } from "../records/solved.js" */
/** @import { Row } from "./rows.js" */
/** @import { Overview, SweptGame } from "./api.js" */

/**
 * @typedef {object} Standing
 * @property {string} day
 * @property {number} done
 * @property {number} streak
 * @property {number} best
 * @property {number} sweeps
 * @property {string[]} solved Slugs.
 * @property {boolean} all
 */

export const MILESTONES = [7, 14, 30, 50, 100, 200, 365, 500, 1000];

/**
 * Count the days on which every game that then counted was solved.
 * @param {SweptGame[]} games
 * @param {DayLog} log
 */
export function countSweeps(games, log) {
  return loggedDays(log).filter((day) => {
    const due = games.filter(({ since }) => since <= day);
    return (
      due.length > 0 &&
      due.every(
        ({ slug, daysOff = ownDaysOff(slug) }) => log[slug]?.[day] || isDayOff(day, daysOff),
      )
    );
  }).length;
}

/**
 * The log may know of days from before signing up, and the account of days older than the log.
 * @param {Overview} overview
 * @param {Row[]} rows
 * @param {DayLog} log
 * @returns {Standing}
 */
export function standingOf({ day, games, formerGames = [], account }, rows, log) {
  const days = loggedDays(log);
  const solved = rows.filter(isSolved).map(({ game }) => game.slug);
  const needed = rows.filter((row) => isSolved(row) || isNeeded(row, day));
  return {
    day,
    done: solved.length,
    streak: Math.max(streak(days, day), account?.streak ?? 0),
    best: Math.max(bestStreak(days), account?.best ?? 0),
    sweeps: Math.max(countSweeps([...games, ...formerGames], log), account?.sweeps ?? 0),
    solved,
    all: solved.length > 0 && solved.length === needed.length,
  };
}

/**
 * A sweep can do without a daily whose day is off, as a void one's is.
 * @param {Row} row
 * @param {string} day
 */
function isNeeded({ game }, day) {
  return !isDayOff(day, ownDaysOff(game.slug));
}

/**
 * A milestone belongs to the day that reached it, and not to the next morning.
 * @param {Standing} standing
 */
export function isAtMilestone({ done, streak }) {
  return done > 0 && MILESTONES.includes(streak);
}

/**
 * The day's time in all, or null unless every game has a solving time.
 * @param {Row[]} rows
 */
export function totalTime(rows) {
  if (!rows.every((row) => isSolved(row) && row.seconds !== null)) return null;
  return clockTime(rows.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0));
}

/**
 * Two sentences, on the streak and on the sweep, each short enough for one line of a phone.
 * @param {Standing} standing
 * @param {Row[]} rows
 */
export function statusLine(standing, rows) {
  return `${onTheStreak(standing, rows)}\n${onTheSweep(standing, rows)}`;
}

/**
 * @param {Standing} standing
 * @param {Row[]} rows
 */
function onTheStreak(standing, rows) {
  const { done, streak } = standing;
  if (isAtMilestone(standing)) return `${streak} days in a row!`;
  if (done > 0) return streak > 1 ? "Your streak is safe." : "A streak has begun.";
  if (!rows.some(isOpen)) return "Tomorrow is a fresh start.";
  return streak > 0 ? `Keep your ${streak}-day streak going.` : "One a day makes a streak.";
}

/**
 * @param {Standing} standing
 * @param {Row[]} rows
 */
function onTheSweep({ day, all, done, streak }, rows) {
  const total = totalTime(rows);
  if (all) return total ? `A full sweep, in ${total}.` : "A full sweep.";
  const lacking = rows.filter((row) => !isSolved(row) && isNeeded(row, day));
  const lost = lacking.find((row) => !isOpen(row));
  if (lost?.state === "struck") return "No sweep: one was not counted.";
  if (lost) return "No sweep: a solution was shown.";
  if (done === 0) return streak > 0 ? "Any one of these will do." : "All of them make a sweep.";
  const left = lacking.length;
  return `${left === 1 ? "One left" : `${left} more`} for a full sweep.`;
}
