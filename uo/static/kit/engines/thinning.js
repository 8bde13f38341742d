/** Taking givens away from a full answer for as long as logic can win them back. */

/**
 * Return the givens left after trying to drop each cell of `order` in turn.
 *
 * Cells are tried `batch` at a time, and a batch that cannot go is halved. Where more givens
 * never make the solver weaker, that ends exactly as trying them singly would, but sooner.
 * @param {ArrayLike<number>} answer
 * @param {number[]} order
 * @param {(givens: number[], cells: number[]) => boolean} recovers
 *   Tell whether the solver, from these givens (0 for none), decides all of these cells.
 * @param {number} batch
 */
export function thin(answer, order, recovers, batch) {
  const givens = Array.from(answer);

  /** @param {number[]} cells */
  function tryDropping(cells) {
    for (const cell of cells) givens[cell] = 0;
    if (recovers(givens, cells)) return;
    for (const cell of cells) givens[cell] = answer[cell];
    if (cells.length > 1) {
      const half = cells.length >> 1;
      tryDropping(cells.slice(0, half));
      tryDropping(cells.slice(half));
    }
  }

  for (let start = 0; start < order.length; start += batch) {
    tryDropping(order.slice(start, start + batch));
  }
  return givens;
}
