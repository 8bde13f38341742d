/** The steps that a player takes. */

import { itemsIn } from "./position.js";
import { COMPARISONS, choices, differentPeople } from "./statements.js";

/** @import { Position } from "./position.js" */

/**
 * The solver needs only the first two properties. The rest are for hints.
 * @typedef {object} Finding
 * @property {number} item
 * @property {number} out The set of items that cannot go with it.
 * @property {number} [partner] The item that this ties it to.
 * @property {number[]} via The other items that the reasoning runs through.
 * @property {number} [cited] The place of the statement that it rests on.
 *
 * @typedef {(position: Position) => Iterable<Finding>} Deduction
 */

/**
 * The one box left in a line is a tick, which rules out the rest of the line across it.
 * @type {Deduction}
 */
export function* lastLeft(position) {
  for (const [item, partner] of position.links()) {
    yield { item: partner, out: position.rivals(item), partner: item, via: [] };
  }
}

/**
 * A statement says outright what an item goes with, or does not.
 * @type {Deduction}
 */
export function* plainFact(position) {
  for (const [cited, { form, items }] of position.statements.entries()) {
    const [item, one, other = one] = items;
    if (form === "not" || form === "neither") {
      yield { item, out: (1 << one) | (1 << other), via: [], cited };
    } else if (form === "same") {
      yield { item, out: position.rivals(one), partner: one, via: [], cited };
    } else if (form === "either" && position.kin[one] === position.kin[other]) {
      yield { item, out: position.rivals(one) & position.rivals(other), via: [one, other], cited };
    }
  }
}

/**
 * Those whom a statement compares or tells apart are not the same guest.
 * @type {Deduction}
 */
export function* twoPeople(position) {
  for (const [cited, statement] of position.statements.entries()) {
    for (const [item, other] of differentPeople(statement)) {
      yield { item, out: 1 << other, via: [], cited };
    }
  }
}

/**
 * Two items of one guest share all their marks.
 * @type {Deduction}
 */
export function* crossReference(position) {
  for (const [item, partner] of position.links()) {
    yield { item, out: ~position.may[partner], via: [partner] };
  }
}

/**
 * A room or an hour is out if it leaves none for the other guest in a comparison.
 * @type {Deduction}
 */
export function* order(position) {
  for (const [cited, { form, items }] of position.statements.entries()) {
    if (!(form in COMPARISONS)) continue;
    const { scale, fits } = COMPARISONS[form];
    const [first, second] = items;
    const places = position.kinds[scale];
    let [forFirst, forSecond] = [0, 0];
    for (const one of itemsIn(position.may[first] & places)) {
      for (const other of itemsIn(position.may[second] & places)) {
        if (!fits(one, other)) continue;
        forFirst |= 1 << one;
        forSecond |= 1 << other;
      }
    }
    yield { item: first, out: places & ~forFirst, via: [second], cited };
    yield { item: second, out: places & ~forSecond, via: [first], cited };
  }
}

/**
 * Two items are not one guest's if no item of some third kind could go with both.
 * @type {Deduction}
 */
export function* nothingInCommon({ may, kinds }) {
  for (const item of may.keys()) {
    for (const other of itemsIn((may[item] >> item) << item)) {
      const shared = may[item] & may[other];
      for (const kind of kinds) {
        if (!(shared & kind)) yield { item, out: 1 << other, via: itemsIn(kind) };
      }
    }
  }
}

/**
 * With one of two choices ruled out, the other holds.
 * @type {Deduction}
 */
export function* eitherOr(position) {
  for (const [cited, statement] of position.statements.entries()) {
    for (const [item, ...both] of choices(statement)) {
      for (const [failed, left] of [both, [both[1], both[0]]]) {
        if (position.may[item] & (1 << failed)) continue;
        yield { item, out: position.rivals(left), partner: left, via: [failed], cited };
      }
    }
  }
}

/**
 * What goes with neither of two choices is out, whichever of them holds.
 * @type {Deduction}
 */
export function* eitherWay({ may, statements }) {
  for (const [cited, statement] of statements.entries()) {
    for (const [item, one, other] of choices(statement)) {
      yield { item, out: ~(may[one] | may[other]), via: [one, other], cited };
    }
  }
}

/**
 * Two of a kind that have only the same two items left take both between them.
 * @type {Deduction}
 */
export function* twoForTwo({ may, kin, kinds }) {
  for (const one of may.keys()) {
    for (const other of itemsIn(kin[one]).filter((item) => item > one)) {
      for (const kind of kinds) {
        const taken = (may[one] | may[other]) & kind;
        if (kind === kin[one] || itemsIn(taken).length !== 2) continue;
        for (const item of itemsIn(kin[one] & ~((1 << one) | (1 << other)))) {
          yield { item, out: taken, via: [one, other] };
        }
      }
    }
  }
}
