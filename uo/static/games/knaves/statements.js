/** What an islander can say: how many of some claims hold, each claim giving someone a role. */

export const KNIGHT = 1;
export const KNAVE = 2;
export const SPY = 3;

/**
 * @typedef {"all" | "none" | "some" | "one" | "two" | "several" | "alike"} Form
 * @typedef {[islander: number, role: number]} Claim
 * @typedef {{form: Form, claims: Claim[]}} Statement
 */

/** @param {boolean} hasSpy */
export function rolesOn(hasSpy) {
  return hasSpy ? [KNIGHT, KNAVE, SPY] : [KNIGHT, KNAVE];
}

/**
 * Set bit `k` if the statement is true when just `k` of its claims hold.
 * @param {Statement} statement
 */
export function trueCounts({ form, claims }) {
  const every = 1 << claims.length;
  return {
    all: every,
    none: 0b1,
    some: ~0b1,
    one: 0b10,
    two: 0b100,
    several: ~0b11,
    alike: every | 0b1,
  }[form];
}

/**
 * Tell whether one of this role could make the statement, on an island of these roles.
 * @param {number} role
 * @param {Statement} statement
 * @param {number[]} roles
 */
export function couldSay(role, statement, roles) {
  const held = statement.claims.filter(([islander, claimed]) => roles[islander] === claimed);
  const isTrue = Boolean((trueCounts(statement) >> held.length) & 1);
  return role === SPY || isTrue === (role === KNIGHT);
}

/**
 * Those whom a statement is about.
 * @param {Statement} statement
 */
export function subjectsOf({ claims }) {
  return claims.map(([islander]) => islander);
}
