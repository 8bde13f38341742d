/** Cut every pane into triangles along guides that do not cross, and meet every number. */

import { layoutOf } from "./layout.js";

/**
 * Name the first rule that an answer breaks.
 * @param {import("./layout.js").Puzzle} puzzle
 * @param {number[]} answer
 */
export function check(puzzle, answer) {
  const rises = answer.every(
    (guide, i) => Number.isInteger(guide) && guide > (answer[i - 1] ?? -1),
  );
  if (!rises || answer.some((guide) => guide >= puzzle.guides.length)) return "shape";
  const { rivals, panes, guidesAt } = layoutOf(puzzle);
  const drawn = new Set(answer);
  /** @param {number[]} guides */
  const count = (guides) => guides.filter((guide) => drawn.has(guide)).length;
  if (answer.some((guide) => count(rivals[guide]) > 0)) return "no-crossing";
  if (panes.some((pane) => count(pane.guides) !== pane.linesNeeded)) return "all-triangles";
  const met = puzzle.points.every(([, , n], dot) => n === null || n === count(guidesAt[dot]));
  return met ? null : "dot-number";
}
