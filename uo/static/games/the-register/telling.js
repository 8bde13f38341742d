/** Putting a statement into its witness's words. */

import { capitalised } from "../../kit/lib/words.js";
import { Stream } from "../../kit/stream.js";
import { WITNESSES } from "./cast.js";
import { GUEST } from "./statements.js";

/** @import { Puzzle } from "./rules.js" */
/** @import { Wording } from "./wording.js" */

/** A longer statement goes without a flourish, so that several fit on a phone. */
const LONGEST_FLOURISHED = 92;

/** By kind: ways to point out an item's guest. */
const PERSONS = [
  ["…"],
  ["the guest in Room …", "whoever had Room …", "the occupant of Room …"],
  ["the … o’clock arrival", "the guest who came at …", "whoever signed in at …"],
  ["the guest with the …", "whoever brought the …", "the owner of the …"],
];

/** By kind: a verb, its past tense, and what leads from it to the object. */
const DEEDS = [
  [["be", "was", ""]],
  [
    ["have", "had", ""],
    ["take", "took", ""],
    ["sleep", "slept", "in "],
    ["stay", "stayed", "in "],
  ],
  [
    ["arrive", "arrived", ""],
    ["sign in", "signed in", ""],
    ["turn up", "turned up", ""],
  ],
  [
    ["bring", "brought", ""],
    ["come", "came", "with "],
    ["travel", "travelled", "with "],
  ],
];

const DOUBTS = ["", "", ", I forget which", ", one or the other", ", it’s hard to say which"];

/** @type {Record<string, ((first: string, second: string) => string)[]>} */
const COMPARING = {
  earlier: [
    (first, second) => `${first} arrived some time before ${second}`,
    (first, second) => `${second} turned up later than ${first}`,
    (first, second) => `${first} was already here when ${second} walked in`,
  ],
  "hour-before": [
    (first, second) => `${first} arrived exactly an hour before ${second}`,
    (first, second) => `${second} signed in just one hour after ${first}`,
    (first, second) => `${second} came an hour after ${first}, to the minute`,
  ],
  lower: [
    (first, second) => `${first} had a lower room number than ${second}`,
    (first, second) => `${second} had a higher room number than ${first}`,
  ],
  "next-door": [
    (first, second) => `${first} slept next door to ${second}`,
    (first, second) => `${first} and ${second} had rooms side by side`,
    (first, second) => `only a wall separated ${first} from ${second}`,
  ],
};

/** One statement's choice among the ways to say things. Each form has a method of its name. */
class Teller {
  /**
   * @param {Wording} wording
   * @param {Stream} draws
   */
  constructor(wording, draws) {
    this.wording = wording;
    this.draws = draws;
    // One "whoever" to a sentence is plenty, so the ways take turns.
    this.turn = draws.int(PERSONS[1].length);
  }

  /** @param {number} item */
  person(item) {
    const ways = PERSONS[this.wording.kindOf(item)];
    return ways[this.turn++ % ways.length].replace("…", this.wording.words[item]);
  }

  /** @param {number[]} items */
  deed(...items) {
    const [verb, past, lead] = this.draws.pick(DEEDS[this.wording.kindOf(items[0])]);
    const object = lead + this.wording.object(items);
    return { did: `${past} ${object}`, didNot: `didn’t ${verb} ${object}` };
  }

  /** @param {number} item */
  isGuest(item) {
    return this.wording.kindOf(item) === GUEST;
  }

  /** @param {number[]} items */
  same([item, other]) {
    const [person, { did }] = [this.person(item), this.deed(other)];
    const cleft = this.isGuest(item) && this.draws.chance(1 / 3);
    return cleft ? `it was ${person} who ${did}` : `${person} ${did}`;
  }

  /** @param {number[]} items */
  not([item, other]) {
    const [person, { did, didNot }] = [this.person(item), this.deed(other)];
    const ways = [`${person} ${didNot}`, `${person} certainly ${didNot}`];
    return this.draws.pick(this.isGuest(item) ? [...ways, `it wasn’t ${person} who ${did}`] : ways);
  }

  /** @param {number[]} items */
  neither([item, one, other]) {
    if (!this.isGuest(one)) return `${this.person(item)} ${this.deed(one, other).didNot}`;
    return `neither ${this.person(one)} nor ${this.person(other)} ${this.deed(item).did}`;
  }

  /** @param {number[]} items */
  either([item, one, other]) {
    if (this.isGuest(other)) {
      return `it was either ${this.person(one)} or ${this.person(other)} who ${this.deed(item).did}`;
    }
    const person = this.person(item);
    if (this.wording.kindOf(one) === this.wording.kindOf(other)) {
      return `${person} ${this.deed(one, other).did}${this.draws.pick(DOUBTS)}`;
    }
    if (!this.isGuest(one)) {
      return `${person} either ${this.deed(one).did} or ${this.deed(other).did}, but not both`;
    }
    return `${person} was either ${this.person(one)} or ${this.person(other)}, but not both`;
  }

  /** @param {number[]} items */
  strangers(items) {
    const [first, second, third] = items.map((item) => this.person(item));
    const all = `${first}, ${second} and ${third}`;
    return this.draws.pick([
      `${all} are three different people`,
      `${all} made three at cards`,
      `I saw three people on the stairs: ${all}`,
      `${all} shared a table for three`,
    ]);
  }

  /** @param {number[]} items */
  pair([first, second, one, other]) {
    const both = `${this.person(first)} and ${this.person(second)}`;
    const deeds = `one ${this.deed(one).did} and the other ${this.deed(other).did}`;
    return this.draws.pick([`of ${both}, ${deeds}`, `as for ${both}, ${deeds}`]);
  }
}

/**
 * @param {Wording} wording
 * @param {Puzzle["statements"][number]} statement
 */
export function tell(wording, { form, items, witness, wording: seed }) {
  const draws = new Stream(`wording|${seed}`);
  const teller = new Teller(wording, draws);
  const fact =
    form in COMPARING
      ? draws.pick(COMPARING[form])(teller.person(items[0]), teller.person(items[1]))
      : teller[/** @type {"same"} */ (form)](items);
  const [speaker, ...flourishes] = WITNESSES[witness];
  const frame = fact.length > LONGEST_FLOURISHED ? "…." : draws.pick([...flourishes, "…."]);
  const opensSentence = /(^|\. )…/.test(frame);
  return { speaker, words: frame.replace("…", opensSentence ? capitalised(fact) : fact) };
}
