/** The frame that solvers share: rules applied to a position until they stall, tier by tier. */

// What a rule reports. They rise in weight, so `Math.max` sums up several.
export const STALLED = 0;
export const PROGRESS = 1;
export const BROKEN = 2;

/**
 * @template Position
 * @typedef {(position: Position) => number} Rule
 */

/**
 * Apply the first rule that helps, until none does. Return false on a contradiction.
 * @template Position
 * @param {Position} position
 * @param {Rule<Position>[]} rules
 * @param {() => boolean} [enough] Asked after each advance, and may end the work early.
 */
export function settle(position, rules, enough) {
  let index = 0;
  while (index < rules.length) {
    const step = rules[index](position);
    if (step === BROKEN) return false;
    if (step === PROGRESS && enough?.()) break;
    index = step === PROGRESS ? 0 : index + 1;
  }
  return true;
}

/**
 * List the rules of a tier, after those of every tier below it.
 * @template Position
 * @param {Record<string, Rule<Position>[]>} tiers
 * @param {string} tier
 */
export function rulesUpTo(tiers, tier) {
  const names = Object.keys(tiers);
  return names.slice(0, names.indexOf(tier) + 1).flatMap((name) => tiers[name]);
}

/**
 * Name the first tier that finishes `position`. Each tier lists the rules that it adds.
 * @template {{isDecided(): boolean}} Position
 * @param {Position} position
 * @param {Record<string, Rule<Position>[]>} tiers
 */
export function grade(position, tiers) {
  for (const tier of Object.keys(tiers)) {
    if (!settle(position, rulesUpTo(tiers, tier))) return null;
    if (position.isDecided()) return tier;
  }
  return null;
}

/**
 * The what-if: tell whether a supposition runs into a contradiction soon enough to see.
 * @template Position
 * @param {Position} supposed
 * @param {Rule<Position>} playRound
 * @param {number} rounds
 */
export function failsWithin(supposed, playRound, rounds) {
  for (let round = 0; round < rounds; round++) {
    const step = playRound(supposed);
    if (step !== PROGRESS) return step === BROKEN;
  }
  return false;
}
