/** The figures at the top of the Dailies page, and the line that says what is at stake. */

import { clockTime } from "../lib/words.js";
import { loggedDays, readDayLog } from "../records/solved.js";
import { bestStreak, isDayOff, ownDaysOff, streak } from "../scoring/streaks.js";
import { userId } from "../web/site.js";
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
 * An account's figures are the site's word alone, and a guest's come from this browser's log.
 * @param {Overview} overview
 * @param {Row[]} rows
 * @returns {Standing}
 */
export function standingOf(overview, rows) {
  const { streak, best, sweeps } = overview.account ?? figuresOfLog(overview);
  const solved = rows.filter(isSolved).map(({ game }) => game.slug);
  const needed = rows.filter((row) => isSolved(row) || isNeeded(row, overview.day));
  const all = solved.length > 0 && solved.length === needed.length;
  return { day: overview.day, done: solved.length, streak, best, sweeps, solved, all };
}

/** @param {Overview} overview */
function figuresOfLog({ day, games, formerGames = [] }) {
  const log = userId ? {} : readDayLog();
  const days = loggedDays(log);
  const sweeps = countSweeps([...games, ...formerGames], log);
  return { streak: streak(days, day), best: bestStreak(days), sweeps };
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
 * @param {Overview["account"]} [account]
 */
export function statusLine(standing, rows, account) {
  if (rows.some((row) => row.isUnsent && isSolved(row))) {
    return "Not all of these are sent yet.\nThey count if they arrive by midnight.";
  }
  if (userId && !account) return "You are offline.\nYour streak shows when you are back.";
  if (account?.wasLate && standing.streak === 0) {
    return "Yesterday’s came in after midnight.\nSolve one to start a new streak.";
  }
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
