/**
 * Making one save of two. The account's log only ever grows, so two logs are all that it takes to
 * tell whether either has moves that the other lacks.
 */

import { changesBetween } from "../play/history.js";

/** @import { Logged } from "../play/history.js" */
/** @import { Save } from "../records/saves.js" */

/**
 * @param {Pick<Save, "log">} longer
 * @param {Pick<Save, "log">} shorter
 */
export function extendsLog(longer, shorter) {
  return shorter.log.every((logged, place) => String(logged) === String(longer.log[place]));
}

/**
 * Join two saves, unless each has moves of its own and the player must choose.
 * @param {Save} mine
 * @param {Save} theirs The account's.
 * @returns {Save | null}
 */
export function merge(mine, theirs) {
  // An ending is a result, which stands as it was.
  if (mine.outcome) return mine;
  if (theirs.outcome) return theirs;
  if (extendsLog(theirs, mine)) return withBestOfBoth(theirs, mine);
  if (extendsLog(mine, theirs)) return withBestOfBoth(mine, theirs);
  const isSameBoard = changesBetween(mine.state, theirs.state).length === 0;
  return isSameBoard ? withBestOfBoth(theirs, mine) : null;
}

/**
 * Go on from one of two parted boards, with the other as the checkpoint.
 * @param {Save} chosen
 * @param {Save} mine
 * @param {Save} theirs
 * @returns {Save}
 */
export function settle(chosen, mine, theirs) {
  const other = chosen === mine ? theirs : mine;
  const save = withBestOfBoth(chosen, other);
  // One jump leads from the account's log to the chosen board, so the log still replays.
  const jump = changesBetween(theirs.state, chosen.state).map(
    (change) => /** @type {Logged} */ ([save.milliseconds, ...change]),
  );
  return {
    ...save,
    log: [...theirs.log, ...jump],
    checkpoint: other.state,
    checkpointsSet: (save.checkpointsSet ?? 0) + 1,
  };
}

/**
 * Tell whether a merged save holds anything that one of its two parts does not.
 * @param {Save} merged
 * @param {Save} part
 */
export function addsTo(merged, part) {
  if (part.outcome) return false;
  const gist = (/** @type {Save} */ save) =>
    JSON.stringify([
      [save.log.length, save.milliseconds, save.hints, save.mistakes, save.checkpointsSet ?? 0],
      [save.outcome, save.checkpoint, save.log.at(-1)],
    ]);
  return gist(merged) !== gist(part);
}

/**
 * Keep one save's board, with the time, hints and mistakes of both and the later checkpoint.
 * @param {Save} kept
 * @param {Save} other
 * @returns {Save}
 */
function withBestOfBoth(kept, other) {
  const wrongMoves = [...new Set([...(kept.wrongMoves ?? []), ...(other.wrongMoves ?? [])])];
  const later = (other.checkpointsSet ?? 0) > (kept.checkpointsSet ?? 0) ? other : kept;
  const hasLaterHint = other.hints > kept.hints && extendsLog(other, kept);
  return {
    ...kept,
    milliseconds: Math.max(kept.milliseconds, other.milliseconds),
    hints: Math.max(kept.hints, other.hints),
    hint: hasLaterHint ? other.hint : kept.hint,
    mistakes: Math.max(kept.mistakes, other.mistakes, wrongMoves.length),
    wrongMoves,
    checkpoint: later.checkpoint ?? other.checkpoint,
    checkpointsSet: later.checkpointsSet,
  };
}
