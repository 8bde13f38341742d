/**
 * A statement in English. Each has several wordings, and none may be open to two readings:
 *
 * - “Or” says whether both may hold, a number says “exactly” or “at least”, and nothing says “if”.
 * - Two claims in one sentence are said to be one, so that a knave's lie is about the pair.
 * - “Us” is only ever everyone, and comes with its number.
 * - Lying and truth-telling stand for roles only where no spy could do the same.
 */

import { capitalised, listed } from "../../kit/lib/words.js";
import { KNAVE, KNIGHT, SPY } from "./statements.js";
import { MARK_PHRASES, namesIn } from "./wording.js";

/** @import { Puzzle } from "./rules.js" */
/** @import { Form } from "./statements.js" */

/**
 * One claim of a statement, in its speaker's mouth.
 * @typedef {object} Person
 * @property {number} role
 * @property {boolean} isSelf
 * @property {string} subject `Ben` or `I`.
 * @property {string} object `Ben` or `me`.
 * @property {string} is `Ben is` or `I am`.
 * @property {string} claim `Ben is a knave`.
 */

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
/** @type {Record<number, string>} */
const NOUNS = { [KNIGHT]: "knight", [KNAVE]: "knave" };
/** @type {Record<number, string[]>} */
const HABITS = {
  [KNIGHT]: ["always tells the truth", "never lies"],
  [KNAVE]: ["always lies", "never tells the truth"],
};
/** @type {Record<string, [bound: string, count: number]>} */
const AMOUNTS = {
  some: ["at least", 1],
  one: ["exactly", 1],
  two: ["exactly", 2],
  several: ["at least", 2],
};

/**
 * @param {Puzzle} puzzle
 * @param {number} speaker
 */
export function tell(puzzle, speaker) {
  const { form, wording } = puzzle.statements[speaker];
  const choices = wordings(puzzle, form, peopleIn(puzzle, speaker));
  return `${capitalised(choices[wording % choices.length])}.`;
}

/**
 * The speaker comes last, as is polite.
 * @param {Puzzle} puzzle
 * @param {number} speaker
 * @returns {Person[]}
 */
function peopleIn(puzzle, speaker) {
  const names = namesIn(puzzle);
  const people = puzzle.statements[speaker].claims.map(([islander, role]) => {
    const [isSelf, name] = [islander === speaker, names[islander]];
    const [subject, object, is] = isSelf ? ["I", "me", "I am"] : [name, name, `${name} is`];
    return { role, isSelf, subject, object, is, claim: `${is} ${MARK_PHRASES[role]}` };
  });
  return people.sort((a, b) => Number(a.isSelf) - Number(b.isSelf));
}

/**
 * @param {Puzzle} puzzle
 * @param {Form} form
 * @param {Person[]} people
 */
function wordings({ islanders, spy }, form, people) {
  const [first, second] = people;
  if (!second) return form === "all" ? affirming(first, spy) : denying(first);
  if (first.role !== second.role) return mixed(form, first, second);
  if (people.length === 2) return ofTwo(form, first, second, spy);
  return people.length === islanders.length ? ofEveryone(form, people) : counting(form, people);
}

/**
 * @param {Person} person
 * @param {boolean} hasSpy
 */
function affirming({ role, isSelf, subject, claim }, hasSpy) {
  if (role === SPY && !isSelf) return [claim, `the spy is ${subject}`];
  return hasSpy ? [claim] : [claim, claim, ...HABITS[role].map((habit) => `${subject} ${habit}`)];
}

/** @param {Person} person */
function denying({ role, is, object }) {
  const plain = `${is} not ${MARK_PHRASES[role]}`;
  return [
    plain,
    role === SPY ? `whoever the spy is, it isn’t ${object}` : `${is} no ${NOUNS[role]}`,
  ];
}

/**
 * @param {Form} form
 * @param {Person} first
 * @param {Person} second
 */
function mixed(form, { claim: one }, { claim: other }) {
  return form === "all"
    ? [`it’s true both that ${one} and that ${other}`, `these are both true: ${one}, and ${other}`]
    : [`either ${one}, or ${other}, or both`, `at least one of these is true: ${one}, or ${other}`];
}

/**
 * @param {Form} form
 * @param {Person} first Never the speaker.
 * @param {Person} second
 * @param {boolean} hasSpy
 */
function ofTwo(form, first, second, hasSpy) {
  const { role, subject: name } = first;
  const [both, ofBoth] = [`${name} and ${second.subject}`, `${name} and ${second.object}`];
  /** @param {number} asked */
  const wouldSay = (asked) =>
    `asked whether ${second.is} ${MARK_PHRASES[asked]}, ${name} would say yes`;

  switch (form) {
    case "all":
      return [`${both} are both ${NOUNS[role]}s`, `both ${both} are ${NOUNS[role]}s`];
    case "none":
      return second.isSelf
        ? [`of ${ofBoth}, neither one is ${MARK_PHRASES[role]}`]
        : [`neither ${name} nor ${second.claim}`];
    case "alike":
      return [
        `${both} are either both knights or both knaves`,
        `${both} are two of a kind: both knights, or both knaves`,
        wouldSay(KNIGHT),
      ];
    case "some":
      if (role === SPY) return [`the spy is either ${name} or ${second.object}`];
      return [
        ...counting(form, [first, second]),
        `either ${first.claim}, or ${second.is}, or ${second.isSelf ? "we" : "they"} both are`,
      ];
    default: {
      const opposites = [`of ${ofBoth}, one is a knight and the other is a knave`, wouldSay(KNAVE)];
      return [...counting(form, [first, second]), ...(hasSpy ? [] : opposites)];
    }
  }
}

/**
 * `exactly two`, and `are knaves`.
 * @param {Form} form
 * @param {number} role
 */
function amountOf(form, role) {
  const [bound, count] = AMOUNTS[form];
  const [verb, noun] = count === 1 ? ["is", NOUNS[role]] : ["are", `${NOUNS[role]}s`];
  const predicate = `${verb} ${count === 1 ? "a " : ""}${noun}`;
  return { amount: `${bound} ${NUMBERS[count]}`, verb, noun, predicate };
}

/**
 * @param {Form} form
 * @param {Person[]} people
 */
function counting(form, people) {
  const { amount, predicate } = amountOf(form, people[0].role);
  const group = listed(people.map(({ object }) => object));
  return [
    `of ${group}, ${amount} ${predicate}`,
    people.some(({ isSelf }) => isSelf)
      ? `take ${group}: ${amount} of the ${NUMBERS[people.length]} ${predicate}`
      : `${amount} of ${group} ${predicate}`,
  ];
}

/**
 * @param {Form} form
 * @param {Person[]} people
 */
function ofEveryone(form, people) {
  const { amount, verb, noun, predicate } = amountOf(form, people[0].role);
  const size = NUMBERS[people.length];
  return [
    `of the ${size} of us, ${amount} ${predicate}`,
    `there ${verb} ${amount} ${noun} among the ${size} of us`,
  ];
}
