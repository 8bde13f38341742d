/** What can light up, besides the islanders, who are the board's cells. */

/** @param {number} speaker */
export const bubblePart = (speaker) => `bubble:${speaker}`;

/**
 * The number on a bubble that says when a what-if reads it, counting from 1.
 * @param {number} speaker
 * @param {number} turn
 */
export const turnPart = (speaker, turn) => `turn:${speaker}:${turn}`;

export const VERDICT_PART = "verdict";
