/** The solver's steps in a player's words, with what to look at. */

import { cellPart, sketchPart } from "../../kit/board/parts.js";
import { listed } from "../../kit/lib/words.js";
import { bubblePart, turnPart } from "./parts.js";
import { AS_KNIGHT, AS_SPY, isOneRole } from "./position.js";
import { markFor } from "./state.js";
import { subjectsOf } from "./statements.js";
import { MARK_PHRASES } from "./wording.js";

/** @import { Hint } from "../../kit/game.js" */
/** @import { Island, Link, Position } from "./position.js" */
/** @import { Step, WhatIf } from "./solver.js" */

/** @typedef {Pick<Hint, "rule" | "text" | "reasons">} Explanation */

const MOST_LINKS_NAMED = 2;

/**
 * What someone is whose words do not suit their role.
 * @param {number} roles Knight or knave.
 */
export function misfit(roles) {
  return roles === AS_KNIGHT ? "a knight telling a lie" : "a knave telling the truth";
}

export class Explainer {
  /**
   * @param {Island} island
   * @param {string[]} names
   * @param {Position} position
   */
  constructor(island, names, position) {
    this.island = island;
    this.names = names;
    this.position = position;
  }

  /**
   * @param {Step} step
   * @returns {Explanation}
   */
  explain(step) {
    const { link } = step;
    const { speaker } = link;
    if (step.rule === "what-if") return this.#whatIf(step);
    if (speaker === undefined) return this.#lastSuspect(link);
    if (step.rule === "either-way") return this.#eitherWay(link, speaker);
    return speaker === link.islander ? this.#judged(link) : this.#takenAtWord(link, speaker);
  }

  /**
   * One role was ruled out by a mark, and another by finding the spy.
   * @param {number} islander
   * @param {number} spy
   * @returns {Explanation}
   */
  spyIsFound(islander, spy) {
    const { names, position } = this;
    const role = MARK_PHRASES[markFor(position[islander])];
    const text = `${names[spy]} is the only spy. That leaves ${names[islander]} as ${role}.`;
    return { rule: "one-spy", text, reasons: [cellPart(spy)] };
  }

  /** @param {Link} link */
  #lastSuspect({ islander }) {
    const others = this.island.speakers.filter((other) => other !== islander);
    const text = `Nobody else can be the spy, so it is ${this.names[islander]}.`;
    return { rule: "one-spy", text, reasons: others.map(cellPart) };
  }

  /** @param {Link} link */
  #judged(link) {
    const speaker = link.islander;
    const isTrue = Boolean(this.island.weigh(this.position, speaker).ifTrue);
    const facts = this.#decisive(speaker);
    const verdict = `${this.names[speaker]}’s words are ${isTrue}`;
    const habit = isTrue ? "A knave never tells the truth" : "A knight never lies";
    const denial =
      link.roles === AS_SPY ? `That rules out a ${isTrue ? "knave" : "knight"} too` : habit;
    return {
      rule: "judged-by-words",
      text: `${this.#known(facts)}, so ${verdict}. ${denial}, so ${this.#clause(link)}.`,
      reasons: [bubblePart(speaker), ...facts.map(cellPart)],
    };
  }

  /**
   * @param {Link} link
   * @param {number} speaker
   */
  #takenAtWord(link, speaker) {
    const isTrue = this.position[speaker] === AS_KNIGHT;
    const facts = this.#settled(speaker).filter((islander) => islander !== speaker);
    const opening = `${this.#known([speaker])}, so ${this.names[speaker]}’s words are ${isTrue}.`;
    const given = facts.length > 0 ? `As ${this.#known(facts)}, that` : "That";
    return {
      rule: "taken-at-word",
      text: `${opening} ${given} means ${this.#clause(link)}.`,
      reasons: [bubblePart(speaker), ...[speaker, ...facts].map(cellPart)],
    };
  }

  /**
   * @param {Link} link
   * @param {number} speaker
   */
  #eitherWay(link, speaker) {
    const cases = `${this.names[speaker]} is a knight whose words are true, or a knave whose words are false.`;
    return {
      rule: "either-way",
      text: `${cases} Try both, and each time ${this.#clause(link)}.`,
      reasons: [bubblePart(speaker), ...this.#settled(speaker).map(cellPart)],
    };
  }

  /** @param {WhatIf} step */
  #whatIf({ link, supposed, chain, end, speaker }) {
    const { names } = this;
    const read = [...chain.map((each) => each.speaker), speaker].filter(
      (each) => each !== undefined,
    );
    const grounds = read.flatMap((each) => [each, ...this.#settled(each)]);
    const known = grounds.filter((islander) => this.position[islander] !== this.island.start[0]);
    const linked = [supposed, ...chain].map(({ islander }) => islander);
    // Supposing a spy settles anyone who had just one other role left.
    const settled = known.filter((islander) => end[islander] !== this.position[islander]);
    const sketched = [...linked, ...settled];
    const reasons = [
      ...read.map(bubblePart),
      ...(read.length > 1 ? read.map((each, turn) => turnPart(each, turn + 1)) : []),
      ...known.filter((islander) => !sketched.includes(islander)).map(cellPart),
      ...sketched.map((islander) => sketchPart(islander, markFor(end[islander]))),
    ];

    const conclusion = this.#clause(link);
    if (chain.length === 0 && speaker === link.islander) {
      const role = MARK_PHRASES[markFor(supposed.roles)];
      const outcome = `${names[speaker]}’s own words would be ${supposed.roles !== AS_KNIGHT}`;
      const text = `If ${names[speaker]} were ${role}, ${outcome}. So ${conclusion}.`;
      return { rule: "own-words", text, reasons };
    }
    const clauses = listed(chain.map((each) => this.#clause(each)));
    const then = chain.length > MOST_LINKS_NAMED ? "the marks with a “?” follow" : clauses;
    const following = chain.length > 0 ? `: then ${then}` : "";
    const clash =
      speaker === undefined
        ? "That leaves nobody to be the spy"
        : `That makes ${names[speaker]} ${misfit(end[speaker])}`;
    const alone =
      supposed.roles === AS_SPY && chain.length < MOST_LINKS_NAMED ? ", so nobody else is" : "";
    const text = `Suppose ${this.#clause(supposed)}${alone}${following}. ${clash}, so ${conclusion}.`;
    return { rule: "what-if", text, reasons };
  }

  /**
   * Those of whom a statement's claim is already known to hold or to fail.
   * @param {number} speaker
   */
  #settled(speaker) {
    const unsure = this.island.weigh(this.position, speaker).unsure.map(([islander]) => islander);
    return subjectsOf(this.island.statements[speaker]).filter((each) => !unsure.includes(each));
  }

  /**
   * Just enough of those to show whether the statement is true.
   * @param {number} speaker
   */
  #decisive(speaker) {
    const { island } = this;
    const needed = [];
    let kept = this.position;
    for (const islander of this.#settled(speaker)) {
      const without = kept.with(islander, island.start[islander]);
      const { ifTrue, ifFalse } = island.weigh(without, speaker);
      if (ifTrue && ifFalse) needed.push(islander);
      else kept = without;
    }
    return needed;
  }

  /**
   * `Ada and Ben are knaves`, or `Ada is a knight and Ben is not the spy`.
   * @param {number[]} islanders
   */
  #known(islanders) {
    const { names, position } = this;
    const clauses = [...new Set(islanders.map((each) => position[each]))].flatMap((roles) => {
      const alike = islanders.filter((each) => position[each] === roles);
      if (alike.length === 1 || !isOneRole(roles)) {
        return alike.map((islander) => this.#clause({ islander, roles }));
      }
      const kind = roles === AS_KNIGHT ? "knights" : "knaves";
      return `${listed(alike.map((each) => names[each]))} are ${kind}`;
    });
    return listed(clauses);
  }

  /** @param {Link} link */
  #clause({ islander, roles }) {
    return `${this.names[islander]} is ${MARK_PHRASES[markFor(roles)]}`;
  }
}
