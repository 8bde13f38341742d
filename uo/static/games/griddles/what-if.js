/** Looking ahead as a hint: the shortest story, with only the marks that its ending rests on. */

import { cellPart } from "../../kit/board/parts.js";
import { listed, placeOf } from "../../kit/lib/words.js";
import { caseByCase, effortOf, shortest, sketched, trimmed } from "../../kit/play/what-if-steps.js";
import { clueText } from "./clues.js";
import { bothWays, edgeLogic, edges, follow, GLANCE, inwardsFrom, LONG_LOOK } from "./lookahead.js";
import { linePart } from "./parts.js";
import { BLANK, CROSSED, FILLED } from "./state.js";

/** @import { Change, Hint, WhatIfStep } from "../../kit/game.js" */
/** @import { Foresight } from "./lookahead.js" */
/** @import { Forcing, Position } from "./position.js" */
/** @import { Line } from "./rules.js" */

/**
 * @typedef {object} Story
 * @property {Change} supposition
 * @property {{lines: Line[], changes: Change[]}[]} turns
 * @property {Line} [broken] The line whose runs no longer fit at the end, if there is one.
 */

const MOST_LINES_NAMED = 4;
/** How many findings are worked up into stories, to choose the shortest from. */
const MOST_COMPARED = 60;

/** @param {number} mark */
const nameOf = (mark) => (mark === FILLED ? "filled" : "empty");

/**
 * @param {Position} position One in which line logic finds nothing.
 * @returns {Hint | undefined}
 */
export function lookaheadHint(position) {
  return (
    shortest(edgeHints(position), effortOf) ??
    shortest(bothWaysHints(position, GLANCE), effortOf) ??
    shortest(bothWaysHints(position, LONG_LOOK), effortOf)
  );
}

/** @param {Position} position */
function edgeHints(position) {
  return edges(position).flatMap((edge) =>
    edge.cells
      .flatMap((cell) => (position.state[cell] === BLANK ? edgeLogic(position, edge, cell) : []))
      .map((change) => {
        const place = placeOf(change[0], position.width);
        const text = `Filling ${place}, on the edge, would not suit the lines that it runs into. So it is empty.`;
        return { ...whatIfHint(position, change, inwardsFrom(edge)), rule: "edge-logic", text };
      }),
  );
}

/**
 * @param {Position} position
 * @param {Foresight} foresight
 */
function bothWaysHints(position, foresight) {
  const hints = [];
  for (const [cell, mark] of position.state.entries()) {
    const [change] = mark === BLANK ? bothWays(position, cell, foresight) : [];
    if (change?.[0] === cell) hints.push(whatIfHint(position, change, foresight));
    else if (change) hints.push(twoWayHint(position, cell, change, foresight));
    if (hints.length === MOST_COMPARED) break;
  }
  return hints;
}

/**
 * @param {Position} position
 * @param {Change} change
 * @param {Foresight} foresight
 * @returns {Hint}
 */
function whatIfHint(position, change, foresight) {
  const [cell, mark] = change;
  const opposite = mark === FILLED ? CROSSED : FILLED;
  const story = storyOf(position, [cell, opposite], foresight);
  const broken = /** @type {Line} */ (story.broken);
  const end = {
    text: `But then ${broken.name} can no longer read ${clueText(broken)}.`,
    marks: [],
    reasons: [linePart(broken), ...broken.cells.map(cellPart)],
  };
  return {
    rule: "what-if",
    text: `If ${placeOf(cell, position.width)} were ${nameOf(opposite)}, the runs of ${broken.name} would soon not fit. So it is ${nameOf(mark)}.`,
    reasons: [linePart(broken)],
    targets: [cellPart(cell)],
    changes: [change],
    whatIf: [...tell(story, position.width), end],
  };
}

/**
 * @param {Position} position
 * @param {number} pivot The cell that is followed both ways.
 * @param {Change} change
 * @param {Foresight} foresight
 * @returns {Hint}
 */
function twoWayHint(position, pivot, change, foresight) {
  const [cell, mark] = change;
  const { width } = position;
  const cases = [FILLED, CROSSED].map((way) =>
    tell(storyOf(position, [pivot, way], foresight, cell), width),
  );
  const end = {
    text: `Both ways make ${placeOf(cell, width)} ${nameOf(mark)}.`,
    marks: [],
    reasons: [],
    refutes: false,
  };
  return {
    rule: "two-way",
    text: `Whether ${placeOf(pivot, width)} is filled or empty, ${placeOf(cell, width)} ends up ${nameOf(mark)}.`,
    reasons: [cellPart(pivot)],
    targets: [cellPart(cell)],
    changes: [change],
    whatIf: [...caseByCase(cases), end],
  };
}

/**
 * Follow a supposition, then go back over it and keep what the ending rests on.
 * @param {Position} position
 * @param {Change} supposition
 * @param {Foresight} foresight
 * @param {number} [goal] The cell that it is to decide, if it does not end in a broken line.
 * @returns {Story}
 */
function storyOf(position, supposition, foresight, goal) {
  /** @type {Forcing[]} */
  const log = [];
  follow(position, supposition, foresight, log);
  const needed = new Set([supposition[0], goal]);
  /** @type {Story} */
  const story = { supposition, turns: [] };
  for (const [place, { line, changes: all }] of [...log.entries()].reverse()) {
    const changes = all?.filter(([cell]) => needed.has(cell));
    if (changes?.length === 0) continue;
    const earlier = [supposition, ...log.slice(0, place).flatMap((each) => each.changes ?? [])];
    const inLine = earlier.filter(([cell]) => line.cells.includes(cell));
    const premises = trimmed(inLine, (marks) => forces(position, marks, line, changes));
    for (const [cell] of premises) needed.add(cell);
    if (changes) addTurn(story, line, changes);
    else story.broken = line;
  }
  return story;
}

/**
 * Put a line at the start of a story. Lines that run side by side are told together.
 * @param {Story} story
 * @param {Line} line
 * @param {Change[]} changes
 */
function addTurn({ turns }, line, changes) {
  if (turns[0]?.lines[0].isRow !== line.isRow) turns.unshift({ lines: [], changes: [] });
  turns[0].lines.unshift(line);
  turns[0].changes.unshift(...changes);
}

/**
 * Tell whether some marks make a line force these changes or, given none, break it.
 * @param {Position} position
 * @param {Change[]} marks
 * @param {Line} line
 * @param {Change[]} [changes]
 */
function forces(position, marks, line, changes) {
  const supposed = position.copy();
  for (const mark of marks) supposed.mark(mark);
  const found = supposed.forcedIn(line);
  if (!found) return true;
  return changes?.every(([cell]) => found.some(([other]) => other === cell));
}

/**
 * @param {Story} story
 * @param {number} width
 * @returns {WhatIfStep[]}
 */
function tell({ supposition, turns }, width) {
  const [cell, mark] = supposition;
  const first = {
    text: `Suppose ${placeOf(cell, width)} were ${nameOf(mark)}.`,
    marks: sketched([supposition], nameOf, width).marks,
    reasons: [],
  };
  const rest = turns.map(({ lines, changes }) => ({
    text: `Then the numbers of ${namesOf(lines)} force the new ${changes.length > 1 ? "marks" : "mark"}.`,
    reasons: [...lines.map(linePart), ...changes.map(([at]) => cellPart(at))],
    ...sketched(changes, nameOf, width),
  }));
  return [first, ...rest];
}

/**
 * `row 2`, `columns 1, 2 and 4` or `the lit rows`.
 * @param {Line[]} lines All rows, or all columns.
 */
function namesOf(lines) {
  const names = [...new Set(lines.map(({ name }) => name))];
  if (names.length === 1) return names[0];
  const kind = lines[0].isRow ? "rows" : "columns";
  if (names.length > MOST_LINES_NAMED) return `the lit ${kind}`;
  return `${kind} ${listed(names.map((name) => name.split(" ")[1]))}`;
}
