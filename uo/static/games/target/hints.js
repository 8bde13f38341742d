/** Hints that work backwards from the target, with the numbers that the player has left. */

import { listed } from "../../kit/lib/words.js";
import { stepPart, TARGET_PART, tilePart } from "./parts.js";
import { gentlest, Solver, stepsOf } from "./solver.js";
import { making, movesFor, positionOf, takingBack } from "./state.js";
import { equation, written } from "./wording.js";

/** @import { Hint, Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */
/** @import { Way } from "./solver.js" */

/** A hint works back until what it asks for takes no more steps than this. */
const MOST_STEPS_ASKED = 2;

/**
 * @param {Puzzle} puzzle
 * @param {number[]} tiles
 */
function wayOn({ target }, tiles) {
  const numbers = tiles.filter(Boolean);
  const ways = new Solver(numbers).shortestWays(target, numbers.length - 1);
  return ways.length > 0 ? gentlest(ways) : null;
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
function isInReach(puzzle, state) {
  const { tiles } = positionOf(puzzle, state);
  return tiles.includes(puzzle.target) || wayOn(puzzle, tiles) !== null;
}

/**
 * A step is a mistake only if it puts the target out of reach. As few as possible are taken back.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function mistake(puzzle, state) {
  const position = positionOf(puzzle, state);
  const { steps } = position;
  let kept = steps.length;
  while (kept > 0 && !isInReach(puzzle, state.slice(0, kept))) kept--;
  if (kept === steps.length) return null;
  const changes = takingBack(position, kept);
  const [first, ...later] = changes.map(([index]) => stepPart(index));
  const which = later.length > 0 ? `your last ${changes.length} steps` : equation(steps[kept]);
  const text = `There is no way to ${puzzle.target} from here. Take back ${which}.`;
  return { rule: "mistake", text, reasons: later, targets: [first], changes };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const position = positionOf(puzzle, state);
  const way = wayOn(puzzle, position.tiles);
  if (!way) return null;
  const { facts, asked } = workBack(way);
  const moves = movesFor(position.tiles, stepsOf(asked));
  const isLast = asked === way;
  const from = moves.length > 1 ? ` from ${listed(tilesOf(asked).sort((a, b) => a - b))}` : "";
  const ending = isLast ? ", and you have both." : `. Can you make ${asked.value}${from}?`;
  const targets = [moves[0].first, moves[0].second].map(tilePart);
  const later = moves.slice(1).flatMap(({ first, second }) => [first, second].map(tilePart));
  return {
    rule: isLast ? "last-step" : "work-backwards",
    text: facts.join(", and ") + ending,
    reasons: [TARGET_PART, ...later.filter((part) => !targets.includes(part))],
    targets,
    changes: making(position, moves),
  };
}

/**
 * Undo a way's last step, and go on into its longer half until that is short enough to ask for.
 * @param {Way} way
 * @returns {{facts: string[], asked: Way}}
 */
function workBack(way) {
  if (!way.step) return { facts: [], asked: way };
  const [left, sign, right] = way.step;
  const fact = `${way.value} is ${written([left.value, sign, right.value])}`;
  const longer = stepsOf(left).length >= stepsOf(right).length ? left : right;
  if (!longer.step) return { facts: [fact], asked: way };
  if (stepsOf(longer).length <= MOST_STEPS_ASKED) return { facts: [fact], asked: longer };
  const { facts, asked } = workBack(longer);
  return { facts: [fact, ...facts], asked };
}

/**
 * @param {Way} way
 * @returns {number[]}
 */
function tilesOf({ value, step }) {
  return step ? [...tilesOf(step[0]), ...tilesOf(step[2])] : [value];
}

/**
 * Only running out of numbers is pointed out unasked, since to say more would be a hint.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  const { tiles } = positionOf(puzzle, state);
  const [last, ...others] = tiles.filter(Boolean);
  if (others.length > 0 || last === puzzle.target) return [];
  const text = `That makes ${last}, and no numbers are left. Take a step back and try another way.`;
  return [{ text, parts: [tilePart(tiles.indexOf(last))] }];
}
