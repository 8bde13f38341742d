/** Two lines side by side share most of their tanks, so their numbers are read together. */

import { range } from "../../kit/engines/grid.js";

/** @import { Finding, Position } from "./position.js" */

/**
 * The lines that have a next one beside them, where both have numbers.
 * @param {Position} position
 */
export function pairedLines(position) {
  const { lines, grid } = position.layout;
  return range(lines.length - 1).filter(
    (line) => line !== grid.height - 1 && position.hasClue(line) && position.hasClue(line + 1),
  );
}

/**
 * A tank's highest or lowest level goes if no levels of the other tanks would then meet the
 * numbers of both a line and the next. Null if nothing meets them.
 * @param {Position} position
 * @param {number} line
 * @returns {Finding[] | null}
 */
export function twoLines(position, line) {
  const { low, high, water, layout } = position;
  // What both lines gain is one number, with this place value for the second. Sums are bits.
  const place = layout.lines[line].length + 1;
  /** @type {Map<number, number[]>} For each tank, the gain at each level from its lowest. */
  const gains = new Map();
  for (const { tank, wet, line: own } of [line, line + 1].flatMap((each) =>
    position.openShares(each),
  )) {
    const gain = wet.slice(low[tank], high[tank] + 1).map((count, above) => {
      const added = (count - wet[low[tank]]) * (own === line ? 1 : place);
      return added + (gains.get(tank)?.[above] ?? 0);
    });
    gains.set(tank, gain);
  }

  const tanks = [...gains].map(([tank, gain]) => ({ tank, shifts: gain.map(BigInt) }));
  const reached = [1n];
  for (const [index, { shifts }] of tanks.entries()) {
    reached.push(shifts.reduce((sums, shift) => sums | (reached[index] << shift), 0n));
  }
  let wanted = 1n << BigInt(water[line] + place * water[line + 1]);
  if (!(reached[tanks.length] & wanted)) return null;

  const findings = [];
  for (const [index, { tank, shifts }] of [...tanks.entries()].reverse()) {
    const before = shifts.map((shift) => wanted >> shift);
    const works = before.map((sums) => (sums & reached[index]) !== 0n);
    if (!works[0] || !works.at(-1)) {
      const [first, last] = [works.indexOf(true), works.lastIndexOf(true)];
      findings.push({ tank, low: low[tank] + first, high: low[tank] + last });
    }
    wanted = before.reduce((all, sums) => all | sums);
  }
  return findings;
}
