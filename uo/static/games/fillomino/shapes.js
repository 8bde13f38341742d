/** The shapes that a patch could end up with, counting the patches that it would run into. */

/** @import { Finding, Position } from "./position.js" */

/** A search gives up after growing this many unfinished shapes. */
const MOST_TRIED = 600;
/** A patch that lacks more cells has too many shapes to think about. */
export const MOST_LACKING = 16;

/**
 * Yield the empty cells of each way to finish a patch, and last null if there may be more.
 * @param {Position} position
 * @param {number} about A cell of the patch.
 * @param {number[]} [without] Cells to keep out of.
 * @returns {Generator<number[] | null, undefined>}
 */
export function* shapesOf(position, about, without = []) {
  const { numbers } = position;
  const waiting = [{ shape: position.patchAt(about), shunned: without }];
  const isInReach = numbers[about] - waiting[0].shape.length <= MOST_LACKING;
  for (let tried = 0; isInReach && tried < MOST_TRIED; tried++) {
    const next = waiting.pop();
    if (!next) return;
    const { shape, shunned } = next;
    if (shape.length === numbers[about]) {
      yield shape.filter((cell) => numbers[cell] === 0).sort((a, b) => a - b);
      continue;
    }
    const taken = firstExit(position, shape, shunned);
    if (taken === undefined) continue;
    // The shape either does without its first exit for good, or takes it.
    const closed = [...shunned, taken];
    waiting.push({ shape, shunned: closed });
    const grown = [...shape, taken];
    for (const cell of position.grid.neighbours[taken]) {
      const isKin = numbers[cell] === numbers[about];
      if (isKin && !grown.includes(cell)) grown.push(...position.patchAt(cell));
    }
    if (grown.length <= numbers[about]) waiting.push({ shape: grown, shunned: closed });
  }
  yield null;
}

/**
 * @param {Position} position
 * @param {number[]} shape It begins with a numbered cell.
 * @param {number[]} shunned
 */
function firstExit(position, shape, shunned) {
  const number = position.numbers[shape[0]];
  let first;
  for (const cell of shape) {
    for (const exit of position.grid.neighbours[cell]) {
      if (first !== undefined && exit >= first) break;
      if (position.fits(exit, number) && !shunned.includes(exit)) first = exit;
    }
  }
  return first;
}

/**
 * A patch takes the cells that are in every shape that it could end up with.
 * @param {Position} position
 * @param {number[]} [patches] A cell of each patch to look at.
 */
export function everyShape(position, patches = position.openPatches()) {
  /** @type {Finding[]} */
  const findings = [];
  for (const about of patches) {
    const first = shapesOf(position, about).next();
    const cells = [];
    let suspects = first.value ?? [];
    while (suspects.length > 0) {
      const [suspect, ...rest] = suspects;
      const { value: other, done } = shapesOf(position, about, [suspect]).next();
      if (done) cells.push(suspect);
      suspects = other ? rest.filter((cell) => other.includes(cell)) : rest;
    }
    if (first.done || cells.length > 0) {
      findings.push({ rule: "every-shape", about, number: position.numbers[about], cells });
    }
  }
  return findings;
}
