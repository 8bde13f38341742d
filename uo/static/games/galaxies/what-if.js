/** A what-if as steps to play out on the board, with none that the contradiction can do without. */

import { cellPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { placeOf } from "../../kit/lib/words.js";
import { centrePart, rivalPart } from "./parts.js";
import { FREE } from "./position.js";
import { galaxyName } from "./wording.js";

/** @import { WhatIfStep } from "../../kit/game.js" */
/** @import { Position } from "./position.js" */
/** @import { Refutation } from "./solver.js" */

/**
 * Make the supposition, then give away one by one those of some cells that only one galaxy can reach.
 * @param {Position} position
 * @param {Refutation} refutation
 * @param {number[]} cells
 */
function follow(position, { cell, refuted }, cells) {
  const supposed = position.copy();
  supposed.claim(refuted, [cell]);
  const forced = [];
  while (supposed.survey()) {
    const next = cells.find((at) => supposed.owners[at] === FREE && supposed.suitors[at] === 1);
    if (next === undefined) break;
    supposed.claim(supposed.suitorsOf(next)[0], [next]);
    forced.push(next);
  }
  return { forced, owners: supposed.owners, fault: supposed.fault };
}

/**
 * @param {Position} position
 * @param {Refutation} refutation
 */
function shortChain(position, refutation) {
  const isChanged = (/** @type {number} */ cell) =>
    refutation.supposed.owners[cell] !== position.owners[cell];
  let chain = follow(position, refutation, range(position.owners.length).filter(isChanged));
  for (const spared of chain.forced.toReversed()) {
    const shorter = follow(
      position,
      refutation,
      chain.forced.filter((cell) => cell !== spared),
    );
    if (shorter.fault) chain = shorter;
  }
  return chain;
}

/**
 * @param {Position} position
 * @param {Refutation} refutation
 * @returns {WhatIfStep[]}
 */
export function stepsOfWhatIf(position, refutation) {
  const { sky } = position;
  const { cell, refuted } = refutation;
  const { forced, owners, fault } = shortChain(position, refutation);
  const place = (/** @type {number} */ at) => placeOf(at, sky.grid.width);
  const pair = (/** @type {number} */ at) => [at, sky.twin(owners[at], at)].map(cellPart);

  const supposition = {
    text: `Suppose the ringed centre took ${place(cell)}, and its twin.`,
    marks: [rivalPart(refuted), ...pair(cell)],
    reasons: [],
    spoken: `That is ${galaxyName(sky, refuted)}.`,
  };
  const consequences = forced.map((at) => ({
    text: `Then only ${galaxyName(sky, owners[at])} could take ${place(at)}, with its twin.`,
    marks: pair(at),
    reasons: [centrePart(owners[at])],
  }));
  const { cell: lost } = fault ?? refutation.fault;
  const isStranded = owners[lost] === FREE;
  const contradiction = {
    text: isStranded
      ? `But then no galaxy could take ${place(lost)}.`
      : `But then ${place(lost)} would be cut off from its centre.`,
    marks: [],
    reasons: [cellPart(lost), ...(isStranded ? [] : [centrePart(owners[lost])])],
  };
  return [supposition, ...consequences, contradiction];
}
