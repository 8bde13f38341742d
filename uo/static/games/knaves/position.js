/** What is known of each islander's role, and what a single statement adds to that. */

import { KNAVE, KNIGHT, SPY, trueCounts } from "./statements.js";

/** @import { Statement } from "./statements.js" */

// A set of roles has a bit for each.
export const AS_KNIGHT = 1 << KNIGHT;
export const AS_KNAVE = 1 << KNAVE;
export const AS_SPY = 1 << SPY;

/**
 * The roles that each islander may still have.
 * @typedef {number[]} Position
 */

/**
 * One plain inference: an islander has one of these roles.
 * @typedef {object} Link
 * @property {number} islander
 * @property {number} roles
 * @property {number} [speaker] Whose statement it comes from.
 */

/**
 * What follows from one statement, or with no `speaker` from there being one spy.
 * @typedef {{speaker?: number, links: Link[] | null}} Reading Null links are a contradiction.
 */

/** @param {number} roles */
export const isOneRole = (roles) => (roles & (roles - 1)) === 0;

/**
 * Take a link as known. Once the spy is found, nobody else may be the spy.
 * @param {Position} position
 * @param {Link} link
 * @returns {Position}
 */
export function narrowed(position, link) {
  const kept = link.roles === AS_SPY ? ~AS_SPY : ~0;
  return position.map((roles, islander) =>
    islander === link.islander ? link.roles : roles & kept,
  );
}

/** A puzzle's statements, ready to be read against any position. */
export class Island {
  /**
   * @param {Statement[]} statements
   * @param {boolean} hasSpy
   */
  constructor(statements, hasSpy) {
    this.statements = statements;
    this.hasSpy = hasSpy;
    this.speakers = [...statements.keys()];
    this.start = statements.map(() => AS_KNIGHT | AS_KNAVE | (hasSpy ? AS_SPY : 0));
    this.counts = statements.map(trueCounts);
  }

  /**
   * Count a statement's claims that hold, list those that may, and find which of the counts still
   * possible would make it true, and which false.
   * @param {Position} position
   * @param {number} speaker
   */
  weigh(position, speaker) {
    let held = 0;
    const unsure = [];
    for (const [islander, role] of this.statements[speaker].claims) {
      if (position[islander] === 1 << role) held++;
      else if (position[islander] & (1 << role)) unsure.push([islander, 1 << role]);
    }
    const possible = ((2 << unsure.length) - 1) << held;
    const counts = this.counts[speaker];
    return { held, unsure, ifTrue: possible & counts, ifFalse: possible & ~counts };
  }

  /**
   * List what follows from one statement, or return null if it cannot have been said.
   * @param {Position} position
   * @param {number} speaker
   * @returns {Link[] | null}
   */
  read(position, speaker) {
    const { held, unsure, ifTrue, ifFalse } = this.weigh(position, speaker);
    const roles = position[speaker];
    const left = roles & (AS_SPY | (ifTrue ? AS_KNIGHT : 0) | (ifFalse ? AS_KNAVE : 0));
    if (left !== roles) return left ? [{ islander: speaker, roles: left, speaker }] : null;
    if (roles !== AS_KNIGHT && roles !== AS_KNAVE) return [];

    const counts = roles === AS_KNIGHT ? ifTrue : ifFalse;
    if (counts === 1 << held) {
      return unsure.map(([islander, role]) => ({
        islander,
        roles: position[islander] & ~role,
        speaker,
      }));
    }
    if (counts === 1 << (held + unsure.length)) {
      return unsure.map(([islander, role]) => ({ islander, roles: role, speaker }));
    }
    return [];
  }

  /**
   * Name the last islander who may be the spy, or return null if nobody may.
   * @param {Position} position
   * @returns {Link[] | null}
   */
  seekSpy(position) {
    if (!this.hasSpy) return [];
    const suspects = this.speakers.filter((islander) => position[islander] & AS_SPY);
    if (suspects.length === 1 && position[suspects[0]] !== AS_SPY) {
      return [{ islander: suspects[0], roles: AS_SPY }];
    }
    return suspects.length > 0 ? [] : null;
  }

  /**
   * @param {Position} position
   * @returns {Reading[]}
   */
  readings(position) {
    const spoken = this.speakers.map((speaker) => ({
      speaker,
      links: this.read(position, speaker),
    }));
    return [{ links: this.seekSpy(position) }, ...spoken];
  }
}
