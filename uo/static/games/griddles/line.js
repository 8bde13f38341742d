/** All that can be known about one row or column. Bit `i` of a mask stands for its cell `i`. */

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
 * keeps the starts that also leave a way for those after it. The longest line uses all 32 bits.
 * @param {number[]} runs
 * @param {number} length
 * @param {number} filled
 * @param {number} crossed
 * @returns {Reading | null}
 */
export function readLine(runs, length, filled, crossed) {
  const cells = (1 << length) - 1;
  const mayFill = cells & ~crossed;
  const maySkip = ((cells << 1) | 1) & ~filled;
  const finish = 1 << (length + 1);

  const reached = [skipForward(1, maySkip)];
  /** @type {number[]} */
  const starts = [];
  for (const [index, run] of runs.entries()) {
    starts.push(reached[index] & roomFor(run, mayFill) & (maySkip >>> run));
    reached.push(skipForward(starts[index] << (run + 1), maySkip));
  }
  if (!(reached[runs.length] & finish)) return null;

  let finishing = skipBack(finish, maySkip);
  let canFill = 0;
  let canSkip = reached[runs.length] & (finishing >>> 1);
  for (const [index, run] of [...runs.entries()].reverse()) {
    starts[index] &= finishing >>> (run + 1);
    finishing = skipBack(starts[index], maySkip);
    canFill |= coveredBy(run, starts[index]);
    canSkip |= (starts[index] << run) | (reached[index] & (finishing >>> 1));
  }
  return { filled: cells & ~(canSkip & maySkip), crossed: cells & ~canFill, starts };
}

/**
 * @param {number} places
 * @param {number} maySkip
 * @returns {number}
 */
function skipForward(places, maySkip) {
  const further = ((places & maySkip) << 1) & ~places;
  return further ? skipForward(places | further, maySkip) : places;
}

/**
 * @param {number} places
 * @param {number} maySkip
 * @returns {number}
 */
function skipBack(places, maySkip) {
  const further = (places >>> 1) & maySkip & ~places;
  return further ? skipBack(places | further, maySkip) : places;
}

/**
 * @param {number} run
 * @param {number} mayFill
 */
function roomFor(run, mayFill) {
  let starts = mayFill;
  for (let offset = 1; offset < run; offset++) starts &= mayFill >>> offset;
  return starts;
}

/**
 * @param {number} run
 * @param {number} starts
 */
function coveredBy(run, starts) {
  let cells = starts;
  for (let offset = 1; offset < run; offset++) cells |= starts << offset;
  return cells;
}
