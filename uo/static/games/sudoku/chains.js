/**
 * Techniques that follow links from candidate to candidate. Each finds the ones to remove.
 *
 * Two candidates are *rivals* if they cannot both be right. They are also *partners* if one of them
 * must be: the only two digits of a cell, or the only two places of a digit in a house.
 */

import { cellOf, digitOf } from "./position.js";

/** @import { Findings } from "./patterns.js" */
/** @import { Candidate, Position } from "./position.js" */

/** @typedef {Map<Candidate, Candidate[]>} Links */

/**
 * Partners of one digit take two colours in turn, and all of one colour are right.
 * @param {Position} position
 * @returns {Findings}
 */
export function* colouring(position) {
  const { layout } = position;
  /** @type {(candidate: Candidate, colour: Candidate[]) => boolean} */
  const sees = (candidate, colour) =>
    colour.some((other) => layout.sees(cellOf(candidate), cellOf(other)));

  for (const [first, second] of colouredClusters(partnersIn(position))) {
    for (const [pattern, opposite] of [
      [first, second],
      [second, first],
    ]) {
      if (opposite.some((each) => sees(each, opposite))) {
        yield { found: opposite, pattern, opposite, houses: [] };
      }
    }
    const found = position
      .among(layout.cells, [digitOf(first[0])])
      .filter((each) => !first.includes(each) && !second.includes(each))
      .filter((each) => sees(each, first) && sees(each, second));
    yield { found, pattern: first, opposite: second, houses: [] };
  }
}

/**
 * If a candidate is wrong, its partner is right, whose rivals are wrong, and so on. So any of its
 * own rivals that this reaches is wrong either way.
 * @param {Position} position
 * @param {number} mostLinks
 * @returns {Findings}
 */
export function* chain(position, mostLinks) {
  const [partners, rivals] = [partnersIn(position), rivalsIn(position)];
  for (const start of partners.keys()) {
    const own = rivals.get(start) ?? [];
    const [wrong, right] = [new Set([start]), new Set()];
    let paths = [[start]];
    for (let links = 0; links < mostLinks; links++) {
      paths = extended(paths, partners, right);
      for (const pattern of paths) {
        const last = rivals.get(pattern[pattern.length - 1]) ?? [];
        const found = own.filter((each) => last.includes(each));
        if (found.length > 0) yield { found, pattern, houses: [] };
      }
      paths = extended(paths, rivals, wrong);
    }
  }
}

/**
 * If a candidate were right, singles would follow until a cell or a digit had no option. The
 * pattern is the singles that matter, and `opposite` is the options that they would all rule out.
 * @param {Position} position
 * @returns {Findings}
 */
export function* forcingChain(position) {
  const [all, rivals] = [groups(position), rivalsIn(position)];
  const groupsOf = new Map(
    [...rivals.keys()].map((each) => [each, all.filter((group) => group.includes(each))]),
  );
  for (const supposed of rivals.keys()) {
    const failure = failureOf(supposed, rivals, groupsOf);
    if (failure) yield { found: [supposed], ...failure, houses: [] };
  }
}

/**
 * @param {Candidate} supposed
 * @param {Links} rivals
 * @param {Map<Candidate, Candidate[][]>} groupsOf
 */
function failureOf(supposed, rivals, groupsOf) {
  /** @type {Links} Each candidate that would be right, with the singles that lead to it. */
  const right = new Map([[supposed, []]]);
  /** @type {Links} Likewise each that would be wrong. */
  const wrong = new Map();
  for (const [forced, steps] of right) {
    const fallen = (rivals.get(forced) ?? []).filter((each) => !wrong.has(each));
    for (const each of fallen) wrong.set(each, [...steps, forced]);
    for (const group of fallen.flatMap((each) => groupsOf.get(each) ?? [])) {
      const left = group.filter((each) => !wrong.has(each));
      if (left.length > 1 || right.has(left[0])) continue;
      const pattern = [...new Set(group.flatMap((each) => wrong.get(each) ?? []))];
      if (left.length === 0) return { pattern, opposite: group };
      right.set(left[0], pattern);
    }
  }
  return null;
}

/**
 * Take each path one link further, to every candidate that has not been reached.
 * @param {Candidate[][]} paths
 * @param {Links} links
 * @param {Set<Candidate>} reached
 */
function extended(paths, links, reached) {
  const longer = [];
  for (const path of paths) {
    for (const next of links.get(path[path.length - 1]) ?? []) {
      if (!reached.has(next)) longer.push([...path, next]);
      reached.add(next);
    }
  }
  return longer;
}

/**
 * Each list of candidates of which exactly one is right.
 * @param {Position} position
 */
function groups(position) {
  const { cells, houses, digits } = position.layout;
  return [
    ...cells.map((cell) => position.among([cell])),
    ...houses.flatMap((house) => digits.map((digit) => position.among(house, [digit]))),
  ];
}

/** @param {Candidate[][]} groups */
function linked(groups) {
  /** @type {Links} */
  const links = new Map();
  for (const group of groups) {
    for (const candidate of group) {
      const known = links.get(candidate) ?? [];
      const fresh = group.filter((other) => other !== candidate && !known.includes(other));
      links.set(candidate, known.concat(fresh));
    }
  }
  return links;
}

/** @param {Position} position */
function rivalsIn(position) {
  return linked(groups(position));
}

/** @param {Position} position */
export function partnersIn(position) {
  return linked(groups(position).filter((group) => group.length === 2));
}

/**
 * Yield each network of partners of one digit, as the candidates of each colour.
 * @param {Links} partners
 */
function* colouredClusters(partners) {
  /** @type {Map<Candidate, number>} */
  const colours = new Map();
  for (const start of partners.keys()) {
    if (colours.has(start)) continue;
    colours.set(start, 0);
    const cluster = [start];
    for (const candidate of cluster) {
      for (const next of partners.get(candidate) ?? []) {
        if (colours.has(next) || digitOf(next) !== digitOf(start)) continue;
        colours.set(next, colours.get(candidate) ? 0 : 1);
        cluster.push(next);
      }
    }
    if (cluster.length === 1) continue;
    yield [0, 1].map((colour) => cluster.filter((each) => colours.get(each) === colour));
  }
}
