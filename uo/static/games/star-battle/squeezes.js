/**
 * The squeeze: a 2×2 block holds one star at most, so two neighbouring lines may have only just
 * the room for theirs. Each star is then confined to a short stretch of the pair.
 */

import { following } from "./findings.js";
import { BLANK } from "./state.js";

/** @import { Claim, Finding } from "./findings.js" */
/** @import { Position } from "./position.js" */

/** @param {number[]} cells */
const inOrder = (cells) => cells.sort((one, other) => one - other);

/**
 * Put stars along a pair of lines, each as early as it can go.
 * @param {number[]} places How far along the pair each of its open places is.
 */
function packed(places) {
  const taken = [];
  for (const place of places) {
    if (taken.length === 0 || Math.abs(place - taken[taken.length - 1]) > 1) taken.push(place);
  }
  return taken;
}

/**
 * @param {Position} position
 * @param {number} line The first of the pair.
 * @returns {Finding[]}
 */
export function squeeze(position, line) {
  const { units, marks, needs } = position;
  const [one, other] = [units.cells[line], units.cells[line + 1]];
  const need = needs[line] + needs[line + 1];
  const places = [];
  for (let place = 0; place < one.length; place++) {
    if (marks[one[place]] === BLANK || marks[other[place]] === BLANK) places.push(place);
  }
  const earliest = packed(places);
  if (earliest.length > need) return [];

  const latest = packed(places.reverse()).reverse();
  const tallies = earliest.map((from, star) => {
    const cells = [];
    for (let place = from; place <= latest[star]; place++) cells.push(one[place], other[place]);
    return { cells: inOrder(position.openAmong(cells)), count: 1 };
  });
  /** @type {(room: number[], least: number) => Claim} */
  const claim = (room, least) => ({
    rule: "squeeze",
    units: [line, line + 1],
    room,
    least,
    tallies,
  });
  if (earliest.length < need) return [{ ...claim([], need), stars: [], dots: [], fails: true }];

  const claims = tallies.map(({ cells }) => claim(cells, 1));
  // Stretches in one region count against it together.
  for (const region of new Set(claims.map(({ room }) => units.regionOf[room[0]]))) {
    const within = tallies.filter(({ cells }) =>
      cells.every((at) => units.regionOf[at] === region),
    );
    if (within.length < 2) continue;
    const room = new Set(within.flatMap(({ cells }) => cells));
    claims.push(claim(inOrder([...room]), within.length));
  }
  return claims.flatMap((each) => following(position, each));
}

/** @param {Position} position */
export function squeezes(position) {
  const { units, needs } = position;
  return units.directions
    .flatMap((lines) => lines.slice(0, -1))
    .filter((line) => needs[line] && needs[line + 1])
    .flatMap((line) => squeeze(position, line));
}
