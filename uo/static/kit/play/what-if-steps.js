/** What games share in putting a what-if's steps together. */

import { sketchPart } from "../board/parts.js";
import { capitalised, placeOf } from "../lib/words.js";

/** @import { Change, WhatIfStep } from "../game.js" */

const STEP_WEIGHT = 20;

/**
 * The marks of a step on a grid, and what a screen reader hears of them.
 * @param {Change[]} changes
 * @param {(value: number) => string} nameOf
 * @param {number} width
 */
export function sketched(changes, nameOf, width) {
  const said = changes.map(([cell, value]) => `${placeOf(cell, width)}: ${nameOf(value)}.`);
  return {
    marks: changes.map(([cell, value]) => sketchPart(cell, value)),
    spoken: said.map(capitalised).join(" "),
  };
}

/**
 * Tell some cases one after another. Each one's marks are rubbed out when the next begins.
 * @param {WhatIfStep[][]} cases
 * @returns {WhatIfStep[]}
 */
export function caseByCase(cases) {
  return cases.flatMap((steps, which) =>
    steps.map((step, place) => {
      if (which === cases.length - 1) return step;
      const soFar = steps.slice(0, place + 1).flatMap(({ marks }) => marks);
      return { ...step, marks: [], reasons: [...soFar, ...step.reasons] };
    }),
  );
}

/**
 * Leave out each step that a story can do without, the latest first. Most of a long story is
 * beside the point, so whole stretches are tried before single steps.
 * @template Step
 * @param {Step[]} steps
 * @param {(steps: Step[]) => unknown} stillHolds
 */
export function trimmed(steps, stillHolds) {
  let kept = steps;
  for (const stretch of [25, 5, 1]) {
    for (let place = kept.length - stretch; place >= 0; place -= stretch) {
      const fewer = kept.toSpliced(place, stretch);
      if (stillHolds(fewer)) kept = fewer;
    }
  }
  return kept;
}

/**
 * The first of the items that measure least.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 * @returns {Item | undefined}
 */
export function shortest(items, measure) {
  const measures = items.map(measure);
  return items[measures.indexOf(measures.reduce((a, b) => Math.min(a, b), Infinity))];
}

/**
 * How much there is to take in, for choosing between hints. A step weighs as much as many lights.
 * @param {{reasons: unknown[], whatIf?: WhatIfStep[]}} hint
 */
export function effortOf({ reasons, whatIf = [] }) {
  const lights = whatIf.flatMap((step) => [...step.marks, ...step.reasons]);
  return STEP_WEIGHT * whatIf.length + lights.length + reasons.length;
}
