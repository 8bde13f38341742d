/** The solver's deductions, put into words about the case at hand. */

import { cellPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { capitalised, placeOf } from "../../kit/lib/words.js";
import { rivalPart } from "./parts.js";
import { FREE } from "./position.js";
import { NOWHERE } from "./sky.js";
import { galaxyName } from "./wording.js";

/** @import { Part } from "../../kit/game.js" */
/** @import { Position } from "./position.js" */
/** @import { Refutation } from "./solver.js" */

/**
 * @typedef {{text: string, reasons: Part[]}} Explanation
 * @typedef {(position: Position, galaxy: number, cell: number, cells: number[]) => Explanation} Explainer
 *   `cell` is the one to speak of, among all the `cells` that the galaxy gains.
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
  const cannot = "The ringed centre cannot";
  if (twin === NOWHERE) {
    return { text: `${cannot}: the cell opposite would be off the board.`, reasons };
  }
  if (owners[twin] === FREE) {
    return { text: `${cannot} reach both it and the cell opposite.`, reasons };
  }
  return {
    text: `${cannot}: the cell opposite is already taken.`,
    reasons: [...reasons, cellPart(twin)],
  };
}

/** @param {number[]} cells All that a galaxy gains: the pair spoken of, and any like it. */
function conclusion(cells) {
  return cells.length > 2 ? " Mark all the dashed cells." : " Mark it and its twin.";
}

/** @type {Explainer} */
export function explainNextDoor(position, galaxy, cell, cells) {
  const [name, at] = [galaxyName(position.sky, galaxy), place(position, cell)];
  if (position.stepsInto(cell, FREE) === 0) {
    return {
      text: `${capitalised(at)} is hemmed in. Only ${name} can reach both it and the cell opposite.${conclusion(cells)}`,
      reasons: [],
    };
  }
  const { text, reasons } = excuseRival(position, galaxy, cell);
  return { text: `Only ${name} can take ${at}. ${text}${conclusion(cells)}`, reasons };
}

/** @type {Explainer} */
export function explainLongReach(position, galaxy, cell, cells) {
  const [name, at] = [galaxyName(position.sky, galaxy), place(position, cell)];
  const { text, reasons } = excuseRival(position, galaxy, cell);
  return { text: `Only ${name} can stretch to ${at}. ${text}${conclusion(cells)}`, reasons };
}

/** @type {Explainer} */
export function explainWayHome(position, galaxy, cell, cells) {
  const { outlier } = position.spread(galaxy, [cell]);
  const name = galaxyName(position.sky, galaxy);
  const from = capitalised(place(position, outlier));
  return {
    text: `${from} belongs to ${name}, and every path to that centre needs ${place(position, cell)} or its twin.${conclusion(cells)}`,
    reasons: [outlier, position.sky.twin(galaxy, outlier)].map(cellPart),
  };
}

/**
 * @param {Position} position
 * @param {Refutation} refutation
 * @returns {Explanation}
 */
export function explainWhatIf(position, { cell, owner, refuted, supposed, fault }) {
  const { sky } = position;
  const spot = place(position, fault.cell);
  const outcome = {
    stranded: `no galaxy could reach ${spot}`,
    "cut-off": `${spot} would be cut off`,
    contested: `two galaxies would both need ${spot}`,
  }[fault.kind];
  const forced = range(sky.grid.size).filter((at) => supposed.owners[at] !== position.owners[at]);
  const knockOn = forced.length > 2 ? "the lit cells would follow, and " : "";
  return {
    text: `If the ringed centre took ${place(position, cell)}, ${knockOn}${outcome}. So it joins ${galaxyName(sky, owner)}.`,
    reasons: [rivalPart(refuted), ...[...forced, fault.cell].map(cellPart)],
  };
}
