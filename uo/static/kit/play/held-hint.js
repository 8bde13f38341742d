/** A hint that has been given, and what is left of it as the player moves. */

import { cellPart } from "../board/parts.js";
import { changesBetween, withChanges } from "./history.js";

/** @import { Change, Game, Hint, State } from "../game.js" */

/**
 * @typedef {object} Holding
 * @property {State} from The board on which it was given.
 * @property {boolean} isOpen False once it has been carried out, or no longer fits the board.
 *
 * @typedef {Hint & Holding} HeldHint
 * @typedef {{game: Game, puzzle: any, answer: any, state: State, adviser?: object}} Position
 */

/**
 * @param {Hint} hint
 * @param {State} state
 * @returns {HeldHint}
 */
export function hold({ rule, text, reasons, targets, changes, whatIf }, state) {
  return {
    rule,
    text,
    reasons,
    targets,
    changes,
    ...(whatIf && { whatIf }),
    from: state,
    isOpen: true,
  };
}

/**
 * Tell whether a hint says nothing that the last one did not, as after undoing its move.
 * @param {Hint} hint
 * @param {Hint | null} last
 */
export function isRepeat(hint, last) {
  if (!last || (hint.rule === "mistake" && hint.text !== last.text)) return false;
  const told = new Map(last.changes);
  return hint.changes.every(([index, value]) => told.get(index) === value);
}

/**
 * The part of a hint that is still to do, or null if there is none.
 * @param {HeldHint | null} held
 * @param {Position} position
 * @returns {Hint | null}
 */
export function restOf(held, position) {
  if (!held?.isOpen) return null;
  if (changesBetween(held.from, position.state).length === 0) return held;
  if (position.game.stateGrows) return restOfMoves(held, position);
  if (held.rule === "mistake") return restOfMistake(held, position);
  return stillFollows(held, position) ? restOfDeduction(held, position) : null;
}

/**
 * Where the state is a list of moves, any move but the hint's own leaves it behind.
 * @param {HeldHint} held
 * @param {Position} position
 */
function restOfMoves({ from, changes }, { game, puzzle, answer, state }) {
  const made = changesBetween(from, state);
  const isOnTheWay =
    made.length < changes.length && `${made}` === `${changes.slice(0, made.length)}`;
  return isOnTheWay ? game.deduction(puzzle, state, answer) : null;
}

/**
 * Judge only the entries that were pointed out, so that no other slip is given away.
 * @param {HeldHint} held
 * @param {Position} position
 */
function restOfMistake(held, { game, puzzle, answer, state }) {
  if (held.changes.every(([index]) => state[index] === held.from[index])) return held;
  /** @type {Change[]} */
  const entries = held.changes.map(([index]) => [index, state[index]]);
  return game.mistake(puzzle, withChanges(game.blank(puzzle), entries), answer);
}

/**
 * Undo or an eraser may have taken away entries that a deduction rests on.
 * @param {HeldHint} held
 * @param {Position} position
 */
function stillFollows({ from, text }, position) {
  const { game, puzzle, answer } = position;
  const blank = game.blank(puzzle);
  const kept = from.map((value, index) =>
    value === blank[index] || isShown([index, value], position) ? value : blank[index],
  );
  if (changesBetween(from, kept).length === 0) return true;
  // A puzzle with an adviser may take too long to think about on the page's thread.
  return !position.adviser && game.deduction(puzzle, kept, answer)?.text === text;
}

/**
 * @param {HeldHint} held
 * @param {Position} position
 */
function restOfDeduction(held, position) {
  const changes = held.changes.filter((change) => !isShown(change, position));
  const rest = narrowed(held, changes, position);
  return changes.length > 0 && rest.targets.length > 0 ? rest : null;
}

/**
 * @param {Change} change
 * @param {Position} position
 */
function isShown(change, { game, puzzle, state }) {
  return state[change[0]] === change[1] || Boolean(game.implies?.(puzzle, state, change));
}

/**
 * @param {Change} change
 * @param {Pick<Position, "game" | "puzzle">} position
 */
export function partChanged([index], { game, puzzle }) {
  return game.partOf ? game.partOf(puzzle, index) : cellPart(index);
}

/**
 * Keep some of a hint's changes, and put out the targets of the others.
 * @param {Hint} hint
 * @param {Change[]} changes
 * @param {Position} position
 * @returns {Hint}
 */
export function narrowed(hint, changes, position) {
  const dropped = hint.changes.filter((change) => !changes.includes(change));
  const parts = dropped.map((change) => partChanged(change, position));
  return { ...hint, changes, targets: hint.targets.filter((part) => !parts.includes(part)) };
}

/**
 * How many taps take an entry from one value to another, or 0 if taps do not.
 * @param {Game} game
 * @param {number} from
 * @param {number} to
 */
export function tapsBetween({ tapCycle = [] }, from, to) {
  if (!tapCycle.includes(from) || !tapCycle.includes(to)) return 0;
  return (tapCycle.indexOf(to) - tapCycle.indexOf(from) + tapCycle.length) % tapCycle.length;
}

/**
 * The board without the marks that taps pass through on their way to a deduction's move. Those
 * are no mistake, and break no rule.
 * @param {HeldHint | null} held
 * @param {Position} position
 */
export function withoutHalfTaps(held, { game, state }) {
  if (!held?.isOpen || held.rule === "mistake") return state;
  const halfway = held.changes.filter(([index, value]) => {
    const left = tapsBetween(game, state[index], value);
    return left > 0 && left < tapsBetween(game, held.from[index], value);
  });
  return withChanges(
    state,
    halfway.map(([index]) => [index, held.from[index]]),
  );
}
