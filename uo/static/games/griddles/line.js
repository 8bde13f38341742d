/**
 * All that can be known about one row or column. Bit `i` of a mask stands for its cell `i`. A line
 * can be too long for the 32 bits of `&` and `<<`, so masks are worked on as big integers.
 */

/**
 * What every way of laying out a line's runs has in common.
 * @typedef {object} Reading
 * @property {number} filled
 * @property {number} crossed
 * @property {number[]} starts For each run, the cells at which it can start.
 */

/**
 * Return null if the runs cannot be laid out over the marks.
 *
 * Each run takes the empty cell after it along, so the line is given one more at its end. A pass
 * from the front finds where each run could start, given those before it; a pass from the back
 * keeps the starts that also leave a way for those after it.
 * @param {number[]} runs
 * @param {number} length
 * @param {number} filled
 * @param {number} crossed
 * @returns {Reading | null}
 */
export function readLine(runs, length, filled, crossed) {
  const lengths = runs.map(BigInt);
  const cells = (1n << BigInt(length)) - 1n;
  const mayFill = cells & ~BigInt(crossed);
  const maySkip = ((cells << 1n) | 1n) & ~BigInt(filled);
  const finish = 2n << BigInt(length);

  const reached = [skipForward(1n, maySkip)];
  /** @type {bigint[]} */
  const starts = [];
  for (const [index, run] of lengths.entries()) {
    starts.push(reached[index] & roomFor(run, mayFill) & (maySkip >> run));
    reached.push(skipForward(starts[index] << (run + 1n), maySkip));
  }
  if (!(reached[runs.length] & finish)) return null;

  let finishing = skipBack(finish, maySkip);
  let canFill = 0n;
  let canSkip = reached[runs.length] & (finishing >> 1n);
  for (const [index, run] of [...lengths.entries()].reverse()) {
    starts[index] &= finishing >> (run + 1n);
    finishing = skipBack(starts[index], maySkip);
    canFill |= coveredBy(run, starts[index]);
    canSkip |= (starts[index] << run) | (reached[index] & (finishing >> 1n));
  }
  return {
    filled: Number(cells & ~(canSkip & maySkip)),
    crossed: Number(cells & ~canFill),
    starts: starts.map(Number),
  };
}

/**
 * @param {number} mask
 * @param {number} place
 */
export function hasPlace(mask, place) {
  return Math.floor(mask / 2 ** place) % 2 === 1;
}

/**
 * The carry of a sum runs along a stretch of cells that may be skipped, to the first that may not.
 * @param {bigint} places
 * @param {bigint} maySkip
 */
function skipForward(places, maySkip) {
  return places | (((places & maySkip) + maySkip) ^ maySkip);
}

/**
 * Each stride is twice the last.
 * @param {bigint} places
 * @param {bigint} maySkip
 */
function skipBack(places, maySkip) {
  let reached = places;
  for (let stride = 1n, clear = maySkip; clear; stride *= 2n) {
    reached |= (reached >> stride) & clear;
    clear &= clear >> stride;
  }
  return reached;
}

/**
 * @param {bigint} run
 * @param {bigint} mayFill
 */
function roomFor(run, mayFill) {
  let starts = mayFill;
  for (let offset = 1n; offset < run; offset++) starts &= mayFill >> offset;
  return starts;
}

/**
 * @param {bigint} run
 * @param {bigint} starts
 */
function coveredBy(run, starts) {
  let cells = starts;
  for (let offset = 1n; offset < run; offset++) cells |= starts << offset;
  return cells;
}
