/** Changing the charts that the server drew, to show other figures. */

import { addDays, shortMonth } from "../lib/calendar.js";
import { find, findAll, update } from "../lib/dom.js";

/** @param {number[]} counts */
export function redrawHistogram(counts) {
  const tallest = Math.max(1, ...counts);
  const inWords = findAll("#histogram-in-words span");
  for (const [index, bar] of findAll("#histogram .bar").entries()) {
    const height = (100 * counts[index]) / tallest;
    const y = `${100 - height}%`;
    update(find("rect", bar), { y, height: `${height}%` });
    update(find("text", bar), { y, text: counts[index] || null });
    update(inWords[index], { text: counts[index] });
  }
  update(find(".times"), { "data-empty": !counts.some(Boolean) });
}

/**
 * Date the calendar so that it ends in this week, and mark the solved days.
 * @param {Set<string>} solved
 * @param {string} today
 */
export function redrawCalendar(solved, today) {
  const weeks = findAll("#calendar .week");
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  for (const [weeksAgo, week] of weeks.reverse().entries()) {
    const monday = addDays(today, -sinceMonday - 7 * weeksAgo);
    update(find("text", week), { text: monthThatOpensOn(new Date(monday)) });
    for (const [weekday, square] of findAll("rect", week).entries()) {
      const day = addDays(monday, weekday);
      const unsolved = day > today ? "later" : day === today && "today";
      update(square, { class: solved.has(day) ? "solved" : unsolved });
    }
  }
}

/** @param {Date} monday */
function monthThatOpensOn(monday) {
  if (monday.getUTCDate() > 7) return null;
  return shortMonth(monday);
}
