/** What is known of a case: for each item, the items that could still be the same guest's. */

import { range } from "../../kit/engines/grid.js";
import { KINDS } from "./statements.js";

/** @import { Statement } from "./statements.js" */

/**
 * List a set's items in rising order.
 * @param {number} mask
 */
export function itemsIn(mask) {
  const items = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) items.push(31 - Math.clz32(rest & -rest));
  return items;
}

/** Sets of items are bit masks. Of its own kind, an item may go only with itself. */
export class Position {
  isBroken = false;

  /**
   * @param {number} size
   * @param {Statement[]} statements
   */
  constructor(size, statements) {
    const everything = (1 << (KINDS.length * size)) - 1;
    this.size = size;
    this.statements = statements;
    this.kinds = KINDS.map((kind) => ((1 << size) - 1) << (kind * size));
    /** For each item, all of its kind. */
    this.kin = this.kinds.flatMap((kind) => range(size).map(() => kind));
    this.may = this.kin.map((kin, item) => (everything & ~kin) | (1 << item));
  }

  copy(statements = this.statements) {
    const twin = new Position(this.size, statements);
    twin.may = [...this.may];
    twin.isBroken = this.isBroken;
    return twin;
  }

  /**
   * The others of an item's kind.
   * @param {number} item
   */
  rivals(item) {
    return this.kin[item] ^ (1 << item);
  }

  /**
   * @param {number} item
   * @param {number} others
   */
  ruleOut(item, others) {
    const { may, kin } = this;
    for (const other of itemsIn(others & may[item])) {
      may[item] &= ~(1 << other);
      may[other] &= ~(1 << item);
      if (!(may[item] & kin[other] && may[other] & kin[item])) this.isBroken = true;
    }
  }

  /** Yield each item with every partner that is the only one of its kind left for it. */
  *links() {
    for (const [item, may] of this.may.entries()) {
      for (const kind of this.kinds) {
        const left = itemsIn(may & kind & ~(1 << item));
        if (left.length === 1) yield [item, left[0]];
      }
    }
  }

  /** @param {number} item */
  isSettled(item) {
    return itemsIn(this.may[item]).length === KINDS.length;
  }

  isDecided() {
    return range(this.size).every((guest) => this.isSettled(guest));
  }

  /** Read the register from a decided position. */
  rows() {
    return this.may.slice(0, this.size).map(itemsIn);
  }
}
