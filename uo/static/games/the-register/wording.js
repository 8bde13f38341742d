/** A case's items in English: as labels, as people and as what those people did. */

import { capitalised, listed } from "../../kit/lib/words.js";
import { GUESTS } from "./cast.js";
import { THINGS } from "./scenery.js";
import { GUEST, HOUR, ROOM, THING } from "./statements.js";

/** @import { Puzzle } from "./rules.js" */

export const NUMBERS = "none one two three four five six seven eight nine ten".split(" ");
export const NOUNS = ["guest", "room", "hour", "piece of luggage"];

const LOWEST_FLOOR = 2;
const EARLIEST_HOUR = 2;

/** By kind: the verb for having an item, and for not having it. */
const VERBS = [
  ["was", "was not"],
  ["had", "did not have"],
  ["arrived", "did not arrive"],
  ["brought", "did not bring"],
];

export class Wording {
  /** @param {Puzzle} puzzle */
  constructor({ guests, things, setting }) {
    this.size = guests.length;
    const rooms = guests.map((_, place) => `${LOWEST_FLOOR + setting.floor}${place + 1}`);
    const hours = guests.map((_, place) => EARLIEST_HOUR + setting.hour + place);
    const luggage = things.map((thing) => THINGS[thing]);
    /** For each item, the least that tells it from the others of its kind. */
    this.words = [
      ...guests.map((guest) => GUESTS[guest].slice(0, 2).join(" ")),
      ...rooms,
      ...hours.map((hour) => NUMBERS[hour]),
      ...luggage,
    ];
    /** For each item, its heading on the grid. */
    this.labels = [
      ...guests.map((guest) => GUESTS[guest][1]),
      ...rooms.map((room) => `Room ${room}`),
      ...hours.map((hour) => `${hour} pm`),
      ...luggage.map(capitalised),
    ];
  }

  /** @param {number} item */
  kindOf(item) {
    return Math.floor(item / this.size);
  }

  /**
   * `Miss Quill`, `Room 21`, `6 pm`, `the cello`.
   * @param {number} item
   */
  name(item) {
    const kind = this.kindOf(item);
    if (kind === GUEST) return this.words[item];
    return kind === THING ? `the ${this.words[item]}` : this.labels[item];
  }

  /**
   * `Miss Quill`, `the guest in Room 21`, `the six o’clock arrival`, `the guest with the cello`.
   * @param {number} item
   */
  who(item) {
    const word = this.words[item];
    const ways = [word, `the guest in Room ${word}`, `the ${word} o’clock arrival`];
    return ways[this.kindOf(item)] ?? `the guest with the ${word}`;
  }

  /**
   * What follows the verb: `Room 21 or 22`, `at six`, `the cello or the kite`.
   * @param {number[]} items Of one kind.
   */
  object(items) {
    const kind = this.kindOf(items[0]);
    const words = items.map((item) => (kind === THING ? this.name(item) : this.words[item]));
    const lead = { [ROOM]: "Room ", [HOUR]: "at " }[kind] ?? "";
    return lead + listed(words, "or");
  }

  /**
   * `had Room 21 or 22`, `did not arrive at six`.
   * @param {number[]} items Of one kind.
   */
  did(items, isTrue = true) {
    return `${VERBS[this.kindOf(items[0])][isTrue ? 0 : 1]} ${this.object(items)}`;
  }

  /**
   * A clause that ties an item to one of some others, or to none. Surnames are its subject.
   * @param {number} item
   * @param {number[]} others Of one kind.
   */
  clause(item, others, isTrue = true) {
    if (this.kindOf(others[0]) !== GUEST) return `${this.who(item)} ${this.did(others, isTrue)}`;
    const names = others.map((guest) => this.name(guest));
    return `${listed(names, isTrue ? "or" : "and")} ${this.did([item], isTrue)}`;
  }
}
