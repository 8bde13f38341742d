/**
 * Hints, from the solver's own deductions. Guides that a line crosses or a full dot refuses get
 * no hint of their own, since the board fades them: they are mentioned where a line rests on them.
 */

import { settle } from "../../kit/engines/deduction.js";
import { capitalised, counted, listed } from "../../kit/lib/words.js";
import { layoutOf } from "./layout.js";
import { dotPart, guidePart, panePart } from "./parts.js";
import { Position } from "./position.js";
import * as solver from "./solver.js";
import { DRAWN, OPEN, RULED_OUT } from "./state.js";
import { sideOf, whereabouts } from "./wording.js";

/** @import { Hint, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./layout.js" */
/** @import { Verdicts } from "./solver.js" */

/**
 * @typedef {Omit<Hint, "targets">} Explained
 * @typedef {(puzzle: Puzzle, position: Position, dot: number) => Explained | undefined} Explainer
 */

/**
 * Point out a line that does not belong, or a guide wrongly ruled out.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const guide = state.findIndex((value, at) => value === (answer.includes(at) ? RULED_OUT : DRAWN));
  if (guide < 0) return null;
  const where = whereabouts(puzzle, puzzle.guides[guide]);
  return {
    rule: "mistake",
    text:
      state[guide] === DRAWN
        ? `This line ${where} is not part of the picture, even if it closes a triangle.`
        : `This guide ${where} should not be ruled out.`,
    reasons: [],
    targets: [guidePart(guide)],
    changes: [[guide, OPEN]],
  };
}

/**
 * Find the simplest next step, and among equals the one with fewest guides to think about.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const layout = layoutOf(puzzle);
  const position = new Position(layout, state);
  settle(position, [solver.crossed, solver.fullDot].map(solver.sweeping));
  /** @param {number} dot */
  const choices = (dot) => position.openAmong(layout.guidesAt[dot]).length;
  const dots = layout.dots.toSorted((a, b) => choices(a) - choices(b));
  for (const explain of [noRival, needsAll, deadEnd, paneShares, twoDots]) {
    for (const dot of dots) {
      const hint = explain(puzzle, position, dot);
      if (hint) return { ...hint, targets: hint.changes.map(([guide]) => guidePart(guide)) };
    }
  }
  return null;
}

/**
 * Find the full dots that keep any of these guides out.
 * @param {Position} position
 * @param {number[]} guides
 */
function fullEnds({ layout, state, needs }, guides) {
  const out = guides.filter((guide) => state[guide] === RULED_OUT);
  return [
    ...new Set(out.flatMap((guide) => layout.guides[guide].find((d) => needs[d] === 0) ?? [])),
  ];
}

/**
 * Choose one verdict to tell, a line for preference.
 * @param {Position} position
 * @param {Verdicts} verdicts
 */
function leading({ layout }, verdicts) {
  const [guide, value] = verdicts.find(([, each]) => each === DRAWN) ?? verdicts[0];
  return { guide, value, pane: layout.paneOf[guide] };
}

/**
 * The words with which a hint supposes the opposite of its verdict, and then gives it.
 * @param {number} value
 */
function supposing(value) {
  return value === DRAWN
    ? { given: "Without", move: "Draw it" }
    : { given: "With", move: "Rule it out" };
}

/**
 * List the ways to cut a guide's pane that go against a verdict.
 * @param {Position} position
 * @param {number} guide
 * @param {number} value
 */
function cutsAgainst(position, guide, value) {
  const cuts = position.cuts(position.layout.paneOf[guide]);
  return cuts.filter((cut) => cut.includes(guide) !== (value === DRAWN));
}

/** @param {number[]} counts */
function alternatives(counts) {
  const rising = [...new Set(counts)].sort((a, b) => a - b);
  return listed(rising, "or");
}

/** @type {Explainer} */
function noRival(puzzle, position, dot) {
  const [verdict] = solver.noRival(position, dot);
  if (!verdict) return;
  const { layout } = position;
  const [guide] = verdict;
  const full = fullEnds(position, layout.rivals[guide]);
  const where = whereabouts(puzzle, full.length ? full : puzzle.guides[guide]);
  const finished = full.length === 1 ? `dot ${where} has all its` : `dots ${where} have all their`;
  const cause = full.length
    ? `the lit ${finished} lines, so nothing can cross this guide`
    : `every guide across this one ${where} is out`;
  return {
    rule: "no-rival",
    text: `${capitalised(cause)}. The pane must still be cut into triangles: draw it.`,
    reasons: [panePart(layout, layout.paneOf[guide]), ...full.map(dotPart)],
    changes: [verdict],
  };
}

/** @type {Explainer} */
function needsAll(puzzle, position, dot) {
  const changes = solver.needsAll(position, dot);
  if (changes.length === 0) return;
  const count = changes.length;
  const lines = counted(count, count === puzzle.points[dot][2] ? "line" : "more line");
  const guides = `${counted(count, "guide")} that it can use`;
  const move = ["it", "both"][count - 1] ?? "them all";
  return {
    rule: "needs-all",
    text: `The ${count} ${whereabouts(puzzle, [dot])} needs ${lines} and has just ${guides}. Draw ${move}.`,
    reasons: [dotPart(dot)],
    changes,
  };
}

/** @type {Explainer} */
function deadEnd(puzzle, position, dot) {
  const verdicts = solver.deadEnd(position, dot);
  if (verdicts.length === 0) return;
  const { guide, value, pane } = leading(position, verdicts);
  const { given, move } = supposing(value);
  return {
    rule: "dead-end",
    text:
      `${given} this guide, the lit pane ${whereabouts(puzzle, pane.corners)} could not be cut ` +
      `into triangles along the guides that it has left. ${move}.`,
    reasons: [panePart(position.layout, pane), ...fullEnds(position, pane.guides).map(dotPart)],
    changes: [[guide, value]],
  };
}

/** @type {Explainer} */
function paneShares(puzzle, position, dot) {
  const verdicts = solver.paneShares(position, dot);
  if (verdicts.length === 0) return;
  const { guide, value, pane } = leading(position, verdicts);
  const needs = position.needs[dot] ?? 0;
  const others = position.openPanes([dot]).filter((other) => other !== pane);
  const fromOthers = solver.totals(position, others, [dot]);
  const shares = cutsAgainst(position, guide, value).map((cut) =>
    solver.share(position, cut, [dot]),
  );
  const elsewhere = Math.max(...fromOthers)
    ? `and its other panes ${alternatives([...fromOthers])}, never ${needs} in all`
    : "and no other pane can give it any";
  const clash = Math.min(...shares) > needs ? "which is too many" : elsewhere;
  const { given, move } = supposing(value);
  return {
    rule: "pane-shares",
    text:
      `${given} this guide, the lit pane would give the ${needs} ${whereabouts(puzzle, [dot])} ` +
      `${alternatives(shares)} more, ${clash}. ${move}.`,
    reasons: [panePart(position.layout, pane), dotPart(dot)],
    changes: [[guide, value]],
  };
}

/** @type {Explainer} */
function twoDots(puzzle, position, dot) {
  const partner = solver
    .partners(position, dot)
    .find((other) => solver.weigh(position, [dot, other]).length > 0);
  if (partner === undefined) return;
  const { layout, needs } = position;
  const pair = [dot, partner];
  const { guide, value, pane } = leading(position, solver.weigh(position, pair));

  const others = position.openPanes(pair).filter((other) => other !== pane);
  const fromOthers = [...solver.totals(position, others, pair)];
  const partnerGets = cutsAgainst(position, guide, value)
    .flatMap((cut) => fromOthers.map((total) => total + solver.share(position, cut, pair)))
    .filter((total) => total % solver.COUNT_BASE === needs[dot])
    .map((total) => Math.floor(total / solver.COUNT_BASE));

  const shared = position.openPanes([dot]).filter(({ corners }) => corners.includes(partner));
  const { given, move } = supposing(value);
  return {
    rule: "two-dots",
    text:
      `${given} this guide, finishing the ${sideOf(puzzle, dot, partner)} lit dot ` +
      `${whereabouts(puzzle, pair)} ` +
      `gives the ${sideOf(puzzle, partner, dot)} one ${alternatives(partnerGets)} more, ` +
      `but it needs ${needs[partner]}. ${move}.`,
    reasons: [...pair.map(dotPart), ...shared.map((each) => panePart(layout, each))],
    changes: [[guide, value]],
  };
}
