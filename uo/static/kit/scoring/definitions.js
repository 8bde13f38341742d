/** What one result counts as, for results that stay in this browser: definitions.py's twin. */

/** @typedef {"time" | "accuracy"} JudgedBy */

/**
 * A puzzle that was met before its day tests speed again, but not accuracy.
 * @param {JudgedBy} judgedBy
 * @param {boolean} isRepeat
 */
export function isPlayed(judgedBy, isRepeat) {
  return judgedBy === "time" || !isRepeat;
}

/**
 * Only a solve that is not aided can be a best time.
 * @param {JudgedBy} judgedBy
 * @param {{hints: number, mistakes: number}} go
 */
export function isAided(judgedBy, { hints, mistakes }) {
  return hints > 0 || (judgedBy === "accuracy" && mistakes > 0);
}
