/** The hard tier's counts in words, and what each lights on the board. */

import { cellPart } from "../../kit/board/parts.js";
import { capitalised, counted } from "../../kit/lib/words.js";
import { linePart, tallyPart } from "./parts.js";
import { eachMarked, linesName, theMarked, unitName } from "./wording.js";

/** @import { Part } from "../../kit/game.js" */
/** @import { Finding } from "./findings.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Count A finding, with the words that its sentence needs.
 * @property {string} lines `rows 3 and 4`.
 * @property {string} need What those lines still need: `4 stars`.
 * @property {string} verb `need`, or `needs`.
 * @property {number} tallied The sum of the numbers on the board.
 * @property {boolean} isAll Whether that sum is all that the lines need.
 * @property {number} least
 */

/** @type {Record<string, (count: Count) => string>} */
const GROUNDS = {
  squeeze: ({ lines, need, least }) =>
    `at one to a 2×2 block, ${lines} only just fit ${need}, so the lit cells hold ${least}`,
  shortfall: ({ lines, verb, need, tallied, least }) =>
    tallied
      ? `${lines} ${verb} ${need} and the numbered parts fit only ${tallied}, which leaves ${least} for the lit cells`
      : `${lines} ${verb} ${need}, all in the lit cells`,
  overflow: ({ lines, verb, need, tallied, least }) =>
    `${lines} ${verb} ${need}${tallied ? ` and the numbered parts must hold ${tallied}` : ""}, which pushes ${least} out to the lit cells`,
  innies: ({ lines, verb, need, tallied, least }) =>
    tallied
      ? `${lines} ${verb} ${need} and the numbered regions hold ${tallied}, which leaves ${least} for the lit cells`
      : `${lines} ${verb} ${need}, all in the lit cells`,
  outies: ({ lines, need, tallied, least }) =>
    `the numbered regions need ${tallied}, with ${need} in ${lines}, which leaves ${least} for the lit cells`,
};

/**
 * @param {Position} position
 * @param {Finding} finding
 * @returns {Count}
 */
function countOf({ units, needs }, { units: lines, tallies = [], least }) {
  const need = lines.reduce((sum, line) => sum + needs[line], 0);
  const tallied = tallies.reduce((sum, { count }) => sum + count, 0);
  return {
    lines: linesName(units, lines),
    need: counted(need, need < units.quota * lines.length ? "more star" : "star"),
    verb: lines.length === 1 ? "needs" : "need",
    tallied,
    isAll: tallied === need,
    least,
  };
}

/**
 * Whether an overflow is the plain case, in which the other regions use the lines up.
 * @param {Position} position
 * @param {Finding} finding
 */
function usesUpLines(position, finding) {
  const isOwnRegion = finding.filled === position.units.regionOf[finding.room[0]];
  return finding.rule === "overflow" && isOwnRegion && countOf(position, finding).isAll;
}

/**
 * The sentence that says why some cells hold so many stars.
 * @param {Position} position
 * @param {Finding} finding
 */
export function grounds(position, finding) {
  const { units } = position;
  if (finding.wider) {
    const [confined, wider] = [finding.units, finding.wider].map((some) => {
      if (some[0] >= units.firstRegion) return `the ${counted(some.length, "lit region")}`;
      return some.length > 4 ? `${some.length} framed lines` : linesName(units, some);
    });
    return `All the room in ${confined} lies in ${wider}, and both need ${counted(finding.least, "star")}.`;
  }
  const count = countOf(position, finding);
  if (usesUpLines(position, finding)) {
    return `The numbered parts must hold the ${count.need} that ${count.lines} ${count.verb}, or their regions run out of room.`;
  }
  return `${capitalised(GROUNDS[finding.rule](count))}.`;
}

/**
 * The sentence that says what to do about it.
 * @param {Position} position
 * @param {Finding} finding
 */
export function verdict(position, finding) {
  const { units } = position;
  const { stars, dots, filled, least, wider } = finding;
  if (stars.length) return `That takes a star in ${eachMarked(units, stars)}.`;
  const marked = theMarked(units, dots);
  if (wider || usesUpLines(position, finding)) return `So dot ${marked}.`;
  if (filled !== undefined)
    return `That fills ${unitName(units, filled, "their region")}, so dot ${marked}.`;
  return `${least === 1 ? "It" : "One"} will touch ${eachMarked(units, dots)}, so dot that.`;
}

/**
 * The sentence for a count that cannot be met, at the end of a what-if.
 * @param {Position} position
 * @param {Finding} finding
 */
export function impossibility(position, finding) {
  const { rule, room, least, filled } = finding;
  const { lines, verb, need, tallied } = countOf(position, finding);
  const opening = `But ${lines} ${verb} ${need}`;
  if (room.length === 0 && rule === "overflow")
    return `${opening}, and the numbered parts must hold ${tallied}.`;
  if (room.length === 0) return `${opening}, and there is room for only ${tallied}.`;
  const limit =
    filled === undefined ? "fit" : `${unitName(position.units, filled, "their region")} can take`;
  return `${opening}, which forces ${least} into the lit cells: more than ${limit}.`;
}

/**
 * @param {Position} position
 * @param {Finding} finding
 * @returns {Part[]}
 */
export function claimParts(position, finding) {
  const { cells, firstRegion } = position.units;
  const involved = [...finding.units, ...(finding.wider ?? [])];
  const frames = involved.filter((unit) => unit < firstRegion).map(linePart);
  const tallies = (finding.tallies ?? []).filter(({ count }) => count > 0).map(tallyPart);
  let lit = usesUpLines(position, finding) ? [] : finding.room;
  if (finding.wider)
    lit = involved.filter((unit) => unit >= firstRegion).flatMap((unit) => cells[unit]);
  return [...frames, ...tallies, ...lit.map(cellPart)];
}
