/** The solver's deductions, put into words about the case at hand. */

import { cellPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engine/grid.js";
import { capitalised, counted, placeOf } from "../../kit/words.js";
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
  if (rival === undefined) return { text: "No other has room to grow.", reasons: [] };

  const twin = sky.twin(rival, cell);
  const reasons = [rivalPart(rival)];
  const nearest = "The ringed rival";
  if (twin === NOWHERE) return { text: `${nearest} would need a twin off the board.`, reasons };
  if (owners[twin] === FREE) {
    return { text: `${nearest} has no path to both it and a twin.`, reasons };
  }
  return {
    text: `${nearest} would need a twin that is taken.`,
    reasons: [...reasons, cellPart(twin)],
  };
}

/** @param {number[]} cells All that a galaxy gains: the pair spoken of, and any like it. */
function likewise(cells) {
  const pairs = cells.length / 2 - 1;
  return pairs ? ` Likewise ${counted(pairs, "more pair")}.` : "";
}

/** @type {Explainer} */
export function explainNextDoor(position, galaxy, cell, cells) {
  const [name, at] = [galaxyName(position.sky, galaxy), place(position, cell)];
  if (position.stepsInto(cell, FREE) === 0) {
    return {
      text: `${capitalised(at)} is hemmed in, and only ${name} can both reach it and give it a twin.${likewise(cells)}`,
      reasons: [],
    };
  }
  const { text, reasons } = excuseRival(position, galaxy, cell);
  return { text: `Only ${name} can take ${at}. ${text}${likewise(cells)}`, reasons };
}

/** @type {Explainer} */
export function explainLongReach(position, galaxy, cell, cells) {
  const [name, at] = [galaxyName(position.sky, galaxy), place(position, cell)];
  const { text, reasons } = excuseRival(position, galaxy, cell);
  return { text: `Only ${name} can stretch as far as ${at}. ${text}${likewise(cells)}`, reasons };
}

/** @type {Explainer} */
export function explainWayHome(position, galaxy, cell, cells) {
  const { outlier } = position.spread(galaxy, [cell]);
  const name = galaxyName(position.sky, galaxy);
  const from = capitalised(place(position, outlier));
  return {
    text: `${from} must join up with ${name}, and every way home needs ${place(position, cell)} or its twin.${likewise(cells)}`,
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
  const knockOn = forced.length > 2 ? "the lit cells would follow and " : "";
  return {
    text: `If the ringed rival took ${place(position, cell)}, ${knockOn}${outcome}. That leaves ${galaxyName(sky, owner)}.`,
    reasons: [rivalPart(refuted), ...[...forced, fault.cell].map(cellPart)],
  };
}
