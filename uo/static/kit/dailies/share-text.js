/** The day in a few lines for a friend. It gives times only, so it spoils nothing. */

import { shortDay } from "../lib/calendar.js";
import { clockTime } from "../lib/words.js";
import { isSolved } from "./rows.js";
import { totalTime } from "./standing.js";

/** @import { Row } from "./rows.js" */
/** @import { Standing } from "./standing.js" */

const GAMES_TO_A_LINE = 3;

/** @param {Row} row */
function entryOf({ game, seconds, isBest, isClean }) {
  const time = seconds === null ? "✓" : clockTime(seconds);
  return [game.emoji, time, isBest && "🆕", isClean && "🎯"].filter(Boolean).join(" ");
}

/**
 * @param {Standing} standing
 * @param {Row[]} rows
 * @param {string} link
 */
export function shareText({ day, all, done, streak }, rows, link) {
  const entries = rows.filter(isSolved).map(entryOf);
  const total = totalTime(rows);
  const lines = [["🗓️ Dailies", shortDay(day), all ? "🧹 Full sweep" : `${done}/${rows.length}`]];
  while (entries.length > 0) lines.push(entries.splice(0, GAMES_TO_A_LINE));
  const figures = [total ? `⏱️ ${total} in all` : "", streak > 1 ? `🔥 ${streak}-day streak` : ""];
  return [...lines, figures.filter(Boolean), [link]]
    .filter((parts) => parts.length > 0)
    .map((parts) => parts.join(" · "))
    .join("\n");
}
