/** Each deduction in words about the very case, with the boxes that it rests on. */

import { capitalised, listed } from "../../kit/lib/words.js";
import { itemsIn } from "./position.js";
import { COMPARISONS } from "./statements.js";
import { NOUNS, Wording } from "./wording.js";

/** @import { Finding } from "./deductions.js" */
/** @import { Position } from "./position.js" */
/** @import { Puzzle } from "./rules.js" */
/** @import { Layout } from "./state.js" */

/**
 * A finding as marks: its item is ticked, or else crossed, against `others`, all of one kind.
 * @typedef {Finding & {others: number[], isTick: boolean}} Step
 */

/**
 * How the first guest in a comparison stands to the second, and the second to the first.
 * @type {Record<string, string[]>}
 */
const RELATIONS = {
  earlier: ["came before", "came after"],
  "hour-before": ["came an hour before", "came an hour after"],
  lower: ["had a lower number than", "had a higher number than"],
  "next-door": ["was next door to", "was next door to"],
};

const MOST_CHOICES_NAMED = 2;

/** @param {Step} step */
const numberOf = ({ cited = 0 }) => cited + 1;

/** It has a method for each deduction, under the same name. */
export class Explainer {
  /**
   * @param {Puzzle} puzzle
   * @param {Layout} layout
   * @param {Position} position
   */
  constructor(puzzle, layout, position) {
    this.wording = new Wording(puzzle);
    this.layout = layout;
    this.position = position;
  }

  /** @param {Step} step */
  lastLeft(step) {
    const { item, others } = step;
    const kind = this.layout.kindOf(item);
    const reason = `Only one ${NOUNS[kind]} is left for ${this.wording.name(others[0])}`;
    const boxes = this.layout.line(others[0], kind);
    return { text: `${reason}, so ${this.#conclusion(step)}.`, boxes };
  }

  /** @param {Step} step */
  plainFact(step) {
    const lead = step.via.length > 0 ? "allows only two choices, so" : "says that";
    return { text: `Statement ${numberOf(step)} ${lead} ${this.#conclusion(step)}.`, boxes: [] };
  }

  /** @param {Step} step */
  twoPeople(step) {
    const reason =
      this.#statementOf(step).form === "either"
        ? "offers two choices that are not the same guest"
        : "speaks of different people";
    const text = `Statement ${numberOf(step)} ${reason}, so ${this.#conclusion(step)}.`;
    return { text, boxes: [] };
  }

  /** @param {Step} step */
  crossReference(step) {
    const { item, others, via, isTick } = step;
    const { wording, layout } = this;
    const link = capitalised(this.#clause(item, via, true));
    const known = wording.clause(via[0], others, isTick);
    const boxes = [item, ...others].map((each) => layout.box(via[0], each));
    if (others.length > MOST_CHOICES_NAMED) {
      const text = `${link}. So the lit crosses of ${wording.name(via[0])} go to ${wording.name(item)} too.`;
      return { text, boxes };
    }
    const conclusion =
      others.length === 1 ? this.#conclusion(step) : `the same crosses go to ${wording.name(item)}`;
    return { text: `${link}, and ${known}. So ${conclusion}.`, boxes };
  }

  /** @param {Step} step */
  order(step) {
    const { item, others, via } = step;
    const { wording } = this;
    const { form, items } = this.#statementOf(step);
    const { scale } = COMPARISONS[form];
    const relation = RELATIONS[form][items.indexOf(item)];
    const fact = `By statement ${numberOf(step)}, ${wording.who(item)} ${relation} ${wording.who(via[0])}`;
    const left = this.#left(via[0], scale);
    const isOpen = left.length === wording.size;
    const whose =
      left.length > MOST_CHOICES_NAMED ? "whose choices are lit" : `who ${wording.did(left)}`;
    const limit = isOpen ? "" : `, ${whose}`;
    const out = others.length > 1 ? "the dashed boxes" : this.#names(others);
    const text = `${fact}${limit}. That rules out ${out}.`;
    return { text, boxes: isOpen ? [] : this.layout.line(via[0], scale) };
  }

  /** @param {Step} step */
  nothingInCommon({ item, others, via }) {
    const kind = this.layout.kindOf(via[0]);
    const both = [item, ...others];
    const [one, other] = both.map((each) => this.wording.clause(each, this.#left(each, kind)));
    const text = `${capitalised(one)}, but ${other}. So the two do not go together.`;
    return { text, boxes: both.flatMap((each) => this.layout.line(each, kind)) };
  }

  /** @param {Step} step */
  eitherOr(step) {
    const { item, others, via } = step;
    const choice = this.#choice(step, [...via, ...others]);
    const text = `${choice}. The first is ruled out, so ${this.#conclusion(step)}.`;
    return { text, boxes: [this.layout.box(item, via[0])] };
  }

  /** @param {Step} step */
  eitherWay(step) {
    const { item, others, via } = step;
    const { layout, wording } = this;
    const reason = `Neither can go with ${this.#names(others, "or")}`;
    const text = `${this.#choice(step, via)}. ${reason}, so nor can ${wording.name(item)}.`;
    const apart = via.filter((each) => layout.kindOf(each) !== layout.kindOf(others[0]));
    return { text, boxes: apart.flatMap((each) => others.map((other) => layout.box(each, other))) };
  }

  /** @param {Step} step */
  twoForTwo(step) {
    const { via, out, others } = step;
    const reason = `Between them, ${this.#names(via)} must take ${this.#names(itemsIn(out))}`;
    const boxes = via.flatMap((each) => this.layout.line(each, this.layout.kindOf(others[0])));
    return { text: `${reason}. So ${this.#conclusion(step)}.`, boxes };
  }

  /** @param {Step} step */
  #statementOf({ cited = 0 }) {
    return this.position.statements[cited];
  }

  /**
   * @param {Step} step
   * @param {number[]} both
   */
  #choice(step, both) {
    const name = this.wording.name(step.item);
    return `By statement ${numberOf(step)}, ${name} goes with ${this.#names(both, "or")}`;
  }

  /** @param {Step} step */
  #conclusion({ item, others, isTick }) {
    return this.#clause(item, others, isTick);
  }

  /**
   * Between two single items, the earlier kind makes the more natural subject.
   * @param {number} item
   * @param {number[]} others
   * @param {boolean} isTrue
   */
  #clause(item, others, isTrue) {
    const turned = others.length === 1 && others[0] < item;
    return this.wording.clause(turned ? others[0] : item, turned ? [item] : others, isTrue);
  }

  /**
   * @param {number} item
   * @param {number} kind
   */
  #left(item, kind) {
    return itemsIn(this.position.may[item] & this.position.kinds[kind]);
  }

  /**
   * @param {number[]} items
   * @param {"and" | "or"} [conjunction]
   */
  #names(items, conjunction) {
    const names = items.map((item) => this.wording.name(item));
    return listed(names, conjunction);
  }
}
