/** The solver's deductions, put into words about the case at hand. */

import { cellPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { capitalised, placeOf } from "../../kit/lib/words.js";
import { rivalPart } from "./parts.js";
import { FREE } from "./position.js";
import { NOWHERE } from "./sky.js";
import { stepsOfWhatIf } from "./what-if.js";
import { galaxyName } from "./wording.js";

/** @import { Part, WhatIfStep } from "../../kit/game.js" */
/** @import { Position } from "./position.js" */
/** @import { Refutation } from "./solver.js" */

/**
 * @typedef {{text: string, reasons: Part[], whatIf?: WhatIfStep[]}} Explanation
 * @typedef {(position: Position, galaxy: number, cell: number) => Explanation} Explainer
 */

/** @type {(position: Position, cell: number) => string} */
const place = ({ sky }, cell) => placeOf(cell, sky.grid.width);

/**
 * Say why the likeliest other galaxy, the nearest that is not yet walled in, cannot have a cell.
 * @param {Position} position
 * @param {number} galaxy
 * @param {number} cell
 * @returns {Explanation}
 */
function excuseRival({ sky, owners, reaches }, galaxy, cell) {
  const [x, y] = [2 * sky.grid.x(cell) + 1, 2 * sky.grid.y(cell) + 1];
  const distances = sky.centres.map((centre) => Math.abs(centre[0] - x) + Math.abs(centre[1] - y));
  const [rival] = range(reaches.length)
    .filter((other) => other !== galaxy && reaches[other].length > 0)
    .sort((a, b) => distances[a] - distances[b]);
  if (rival === undefined) return { text: "No other galaxy has room to grow.", reasons: [] };

  const twin = sky.twin(rival, cell);
  const reasons = [rivalPart(rival)];
  if (twin === NOWHERE) {
    return { text: "For the ringed centre its twin is off the grid.", reasons };
  }
  if (owners[twin] === FREE) {
    return { text: "The ringed centre cannot reach it and its twin.", reasons };
  }
  return {
    text: "For the ringed centre its twin is taken.",
    reasons: [...reasons, cellPart(twin)],
  };
}

/** @type {Explainer} */
export function explainNextDoor(position, galaxy, cell) {
  if (position.stepsInto(cell, FREE) > 0) return explainLongReach(position, galaxy, cell);
  const [name, at] = [galaxyName(position.sky, galaxy), place(position, cell)];
  return {
    text: `${capitalised(at)} is hemmed in. Only ${name} can take it and its twin.`,
    reasons: [],
  };
}

/** @type {Explainer} */
export function explainLongReach(position, galaxy, cell) {
  const [name, at] = [galaxyName(position.sky, galaxy), place(position, cell)];
  const { text, reasons } = excuseRival(position, galaxy, cell);
  return { text: `Only ${name} can take ${at}. ${text}`, reasons };
}

/** @type {Explainer} */
export function explainWayHome(position, galaxy, cell) {
  const { outlier } = position.spread(galaxy, [cell]);
  const [name, at] = [galaxyName(position.sky, galaxy), place(position, cell)];
  return {
    text: `${capitalised(at)} must join ${name}. The lit cells have no other way to that centre.`,
    reasons: [outlier, position.sky.twin(galaxy, outlier)].map(cellPart),
  };
}

/**
 * @param {Position} position
 * @param {Refutation} refutation
 * @returns {Explanation}
 */
export function explainWhatIf(position, refutation) {
  const { cell, owner, refuted } = refutation;
  const [name, at] = [galaxyName(position.sky, owner), place(position, cell)];
  return {
    text: `${capitalised(at)} cannot go to the ringed centre. So it joins ${name}.`,
    reasons: [rivalPart(refuted)],
    whatIf: stepsOfWhatIf(position, refutation),
  };
}
