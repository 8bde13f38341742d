/** Hints: of all that the line solver finds, the part that is easiest to see, and why it holds. */

import { cellPart } from "../../kit/board/parts.js";
import { capitalised, listed, placeOf } from "../../kit/lib/words.js";
import { shortest } from "../../kit/play/what-if-steps.js";
import { isMet, runsDone, startRange } from "./clues.js";
import { bySymmetry, mirroredLines } from "./mirror.js";
import { linePart, runPart } from "./parts.js";
import { forced, Position, read } from "./position.js";
import { linesOf } from "./rules.js";
import { BLANK, CROSSED, FILLED } from "./state.js";
import { lookaheadHint } from "./what-if.js";

/** @import { Change, Hint, Part, State } from "../../kit/game.js" */
/** @import { Line, Puzzle } from "./rules.js" */

/**
 * A line in which something can be decided.
 * @typedef {object} Opening
 * @property {Line} line
 * @property {State} state
 * @property {Change[]} changes All that the line forces.
 * @property {{first: number, last: number}[]} starts Where each run can start.
 */

/** @typedef {{text: string, changes: Change[], reasons?: Part[]}} Finding */

const MOST_RUNS_NAMED = 3;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/**
 * The ways to explain a line, simplest first. The last covers whatever the others leave.
 * @type {Record<string, (opening: Opening) => Finding[]>}
 */
const EXPLANATIONS = {
  "exact-fit": exactFit,
  "one-way": oneWay,
  overlap,
  "finished-run": finishedRun,
  "tight-gap": tightGap,
  "out-of-reach": outOfReach,
  "every-way": everyWay,
};

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} answer
 * @returns {Hint | null}
 */
export function mistake(puzzle, state, answer) {
  const cell = state.findIndex((value, at) => value === (answer[at] ? CROSSED : FILLED));
  if (cell < 0) return null;
  const wrong = answer[cell] ? "is part of the picture, so its cross must go" : "should be empty";
  return {
    rule: "mistake",
    text: `The cell at ${placeOf(cell, puzzle.w)} ${wrong}.`,
    reasons: [],
    targets: [cellPart(cell)],
    changes: [[cell, BLANK]],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Hint | null}
 */
export function deduction(puzzle, state) {
  const lines = linesOf(puzzle);
  const openings = lines.flatMap((line) => {
    const reading = read(line, state);
    const changes = reading ? forced(line, reading, state) : [];
    if (!reading || changes.length === 0) return [];
    return [{ line, state, changes, starts: reading.starts.map(startRange) }];
  });

  const met = openings.filter(({ line }) => isMet(line, state));
  if (met.length > 0) return hintOf("finished-line", finishedLines(met));
  for (const [rule, explain] of Object.entries(EXPLANATIONS)) {
    const [best] = openings
      .flatMap((opening) =>
        explain(opening).map((found) => ({ reasons: [linePart(opening.line)], ...found })),
      )
      .sort((one, other) => other.changes.length - one.changes.length);
    if (best?.changes.length) return hintOf(rule, best);
  }
  const position = new Position(lines, state);
  if (position.isDecided() || position.sweep() === null) return null;
  return lookaheadHint(position) ?? symmetryHint(position);
}

/** @param {Position} position */
function symmetryHint(position) {
  const found = mirroredLines(position).map((line) => ({
    line,
    changes: bySymmetry(position, line),
  }));
  const best = shortest(found, ({ changes }) => -changes.length);
  if (!best?.changes.length) return null;
  const { line, changes } = best;
  const text =
    `The numbers mirror each other ${line.isRow ? "left and right" : "top and bottom"}, so the one ` +
    `picture that fits them does too. In ${line.name}, that decides the dashed cells.`;
  return hintOf("symmetry", { text, changes, reasons: [linePart(line)] });
}

/**
 * @param {string} rule
 * @param {Finding} finding
 * @returns {Hint}
 */
function hintOf(rule, { text, changes, reasons = [] }) {
  const targets = changes.map(([cell]) => cellPart(cell));
  return { rule, text: capitalised(text), reasons, targets, changes };
}

/**
 * Crossing off is mere bookkeeping, so one hint does it for every line.
 * @param {Opening[]} openings
 * @returns {Finding}
 */
function finishedLines(openings) {
  const names = openings.map(({ line }) => line.name);
  const who = names.length > 3 ? `${names.length} lines` : listed(names);
  return {
    text:
      names.length === 1
        ? `${who} has all that its numbers ask for, so the rest of it is empty.`
        : `${who} have all that their numbers ask for, so the rest of each is empty.`,
    changes: [...new Map(openings.flatMap(({ changes }) => changes))],
    reasons: openings.map(({ line }) => linePart(line)),
  };
}

/** @param {Opening} opening */
function exactFit({ line, changes }) {
  const { name, runs, cells } = line;
  if (runs.reduce((sum, run) => sum + run + 1, -1) !== cells.length) return [];
  const text =
    runs.length === 1
      ? `The ${runs[0]} in ${name} is as long as the line, so every cell is filled.`
      : `With a gap between each, ${runs.length > MOST_RUNS_NAMED ? "the runs" : listed(runs)} take up all ${cells.length} cells of ${name}, ` +
        "so they fit only one way.";
  return [{ text, changes }];
}

/** @param {Opening} opening */
function oneWay({ line, state, changes, starts }) {
  if (starts.some(({ first, last }) => first !== last)) return [];
  const done = runsDone(line, state);
  const left = line.runs.flatMap((_, which) => (done[which] ? [] : [which]));
  const text =
    left.length === 1
      ? `Only one place is left for ${runName(line, left[0])} in ${line.name}.`
      : `Around the marks already in ${line.name}, its runs fit only one way.`;
  return [{ text, changes, reasons: left.map((which) => runPart(line, which)) }];
}

/** @param {Opening} opening */
function overlap({ line, changes, starts }) {
  return starts.map(({ first, last }, which) => {
    const run = line.runs[which];
    const shared = line.cells.slice(last, first + run);
    const who = `${runName(line, which)} in ${line.name}`;
    const text =
      first === last
        ? `${who} has only one place left: ${stretch(line, first, run)}.`
        : `${who} must lie within ${stretch(line, first, last - first + run)}. Slide it to ` +
          `either end, and it still covers ${stretch(line, last, shared.length)}.`;
    return { text, changes: among(changes, shared), reasons: [runPart(line, which)] };
  });
}

/** @param {Opening} opening */
function finishedRun({ line, state, changes, starts }) {
  const done = runsDone(line, state);
  const finished = line.runs.flatMap((_, which) => (done[which] ? [which] : []));
  const ends = (/** @type {number} */ which) =>
    [-1, line.runs[which]].map((offset) => line.cells[starts[which].first + offset]);
  const open = finished.filter((which) => among(changes, ends(which)).length > 0);
  const names = open.map((which) => runName(line, which));
  const who = `${open.length > MOST_RUNS_NAMED ? "the lit runs" : listed(names)} in ${line.name}`;
  const text =
    open.length === 1
      ? `${who} is complete, so the cells next to it are empty.`
      : `${who} are complete, so the cells next to them are empty.`;
  const reasons = open.map((which) => runPart(line, which));
  return [{ text, changes: among(changes, open.flatMap(ends)), reasons }];
}

/** @param {Opening} opening */
function tightGap({ line, state, changes }) {
  const done = runsDone(line, state);
  const least = Math.min(...line.runs.filter((_, which) => !done[which]));
  const marks = line.cells.map((cell) => (state[cell] === CROSSED ? "x" : ".")).join("");
  const tight = [...marks.matchAll(/\.+/g)]
    .map((gap) => line.cells.slice(gap.index, gap.index + gap[0].length))
    .filter((gap) => gap.length < least);
  const text =
    `The shortest run still to draw in ${line.name} needs ${least} cells, so any narrower ` +
    "gap stays empty.";
  return [{ text, changes: among(changes, tight.flat()) }];
}

/** @param {Opening} opening */
function outOfReach({ line, changes, starts }) {
  const { runs, cells, name } = line;
  const earliest = (/** @type {number} */ which) => starts[which].first;
  const pastLatest = (/** @type {number} */ which) => starts[which].last + runs[which];
  const along = (/** @type {number} */ place) => stretch(line, place, 1);
  const final = runs.length - 1;
  const between = runs.slice(1).map((_, which) => ({
    text:
      `In ${name}, ${runName(line, which)} ends by ${along(pastLatest(which) - 1)}, and ` +
      `${runName(line, which + 1)} cannot start before ${along(earliest(which + 1))}. ` +
      "What lies between is empty.",
    changes: among(changes, cells.slice(pastLatest(which), earliest(which + 1))),
  }));
  const before = {
    text:
      `To fit the marks in ${name}, ${runName(line, 0)} cannot start before ` +
      `${along(earliest(0))}, so the cells up to there are empty.`,
    changes: among(changes, cells.slice(0, earliest(0))),
  };
  const after = {
    text:
      `To fit the marks in ${name}, ${runName(line, final)} must end by ` +
      `${along(pastLatest(final) - 1)}, so the cells beyond are empty.`,
    changes: among(changes, cells.slice(pastLatest(final))),
  };
  return [before, ...between, after];
}

/** @param {Opening} opening */
function everyWay({ line, changes }) {
  return [FILLED, CROSSED].map((mark) => {
    const marked = changes.filter(([, value]) => value === mark);
    const these = marked.length === 1 ? "this cell" : `these ${marked.length} cells`;
    const text =
      `Try each way to fit the runs around the marks in ${line.name}: ` +
      `${mark === FILLED ? "every one fills" : "none of them fills"} ${these}.`;
    return { text, changes: marked };
  });
}

/**
 * @param {Change[]} changes
 * @param {number[]} cells
 */
function among(changes, cells) {
  return changes.filter(([cell]) => cells.includes(cell));
}

/**
 * `the 4`, or `the second 4` if the line has several.
 * @param {Line} line
 * @param {number} which
 */
function runName({ runs }, which) {
  const run = runs[which];
  if (runs.indexOf(run) === runs.lastIndexOf(run)) return `the ${run}`;
  const earlier = runs.slice(0, which).filter((other) => other === run).length;
  return `the ${ORDINALS[earlier] ?? `${earlier + 1}th`} ${run}`;
}

/**
 * `column 3` or `columns 3 to 7`, for some cells of a row.
 * @param {Line} line
 * @param {number} place
 * @param {number} length
 */
function stretch({ isRow }, place, length) {
  const crossing = isRow ? "column" : "row";
  if (length === 1) return `${crossing} ${place + 1}`;
  return `${crossing}s ${place + 1} ${length === 2 ? "and" : "to"} ${place + length}`;
}
