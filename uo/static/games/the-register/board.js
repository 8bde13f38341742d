/** The Register's board: the marking grid, with the casebook beside it. */

import { eliminating } from "../../kit/board/marks.js";
import { update } from "../../kit/lib/dom.js";
import { capitalised, counted, listed } from "../../kit/lib/words.js";
import { Casebook } from "./casebook.js";
import { Chart } from "./chart.js";
import { answerOf, BLANK, CROSS, Layout, MARK_NAMES, TICK } from "./state.js";
import { Wording } from "./wording.js";

/** @import { Change, Host, State, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/** @type {Record<string, number | undefined>} */
const KEYS = { t: TICK, x: CROSS, backspace: BLANK, delete: BLANK };

/**
 * The blank boxes in line with a tick. They are never stored, so they go when their tick goes.
 * @param {Layout} layout
 * @param {State} state
 */
export function autoCrosses(layout, state) {
  const { may } = layout.position(state);
  const ruledOut = layout.boxes.filter((box) => {
    const [row, column] = layout.pairs[box];
    return state[box] === BLANK && !(may[row] & (1 << column));
  });
  return new Set(ruledOut);
}

/**
 * @param {Layout} layout
 * @param {(box: number) => string} nameOf
 * @param {Change[]} changes
 */
function narrate(layout, nameOf, changes) {
  const [[index, value]] = changes;
  if (changes.length > 1) return `${counted(changes.length, "mark")} changed.`;
  if (index === layout.accusation) return "The thief is caught.";
  if (index < layout.firstStatement) return `${nameOf(index)}: ${MARK_NAMES[value]}.`;
  const number = index - layout.firstStatement + 1;
  return `Statement ${number} ${value === BLANK ? "is open again" : "ticked off"}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const layout = new Layout(puzzle);
  const wording = new Wording(puzzle);
  const chart = new Chart(layout, wording);
  const casebook = new Casebook(puzzle, layout, wording, host);

  /** @param {State} state */
  const shownCrosses = (state) =>
    host.options.autoCrosses === false ? new Set() : autoCrosses(layout, state);
  /** @param {number} box */
  const nameOf = (box) => capitalised(listed(layout.pairs[box].map((item) => wording.name(item))));
  /** @type {Record<string, HTMLElement | undefined>} */
  const jumps = { s: casebook.statements[0], a: casebook.suspects[0] };

  /** @type {number[]} */
  let chosen = [];

  /**
   * Bring forward what is said of some items, and return it. A second time puts it back.
   * @param {number[]} items
   */
  function lookUp(items) {
    chosen = String(items) === String(chosen) ? [] : items;
    chart.choose(chosen);
    const found = casebook.bringForward(chosen);
    if (chosen.length > 0 && found.length === 0) {
      const names = chosen.map((item) => wording.name(item)).join(" or ");
      host.say(`No statement speaks of ${names}.`);
    }
    return found;
  }

  return {
    svg: chart.svg,
    clues: casebook.element,
    spots: chart.spots,
    draw(scene) {
      const { state, stroke } = scene;
      const derived = shownCrosses(state);
      chart.marks.draw(
        layout.boxes.map((box) =>
          derived.has(box) ? "auto-cross" : state[box] && MARK_NAMES[state[box]],
        ),
        (shapes, name) => update(shapes, { "data-mark": name }),
      );
      chart.point(stroke ? chart.boxesAlong(stroke.path).at(-1) : undefined);
      chart.fillRegister(answerOf(puzzle, state));
      casebook.draw(scene);
    },
    gesture(stroke, state) {
      const heading = stroke.path.length === 1 ? chart.headingAt(stroke.path[0]) : undefined;
      if (stroke.done && heading !== undefined) lookUp([heading]);
      return eliminating(state, chart.boxesAlong(stroke.path), stroke);
    },
    key(event, box, state) {
      const key = event.key.toLowerCase();
      const [mark, jump] = [KEYS[key], jumps[key]];
      if (mark !== undefined) return [[box, state[box] === mark ? BLANK : mark]];
      if (key === "f") {
        lookUp(layout.pairs[box]).at(0)?.focus();
        return [];
      }
      jump?.focus();
      return jump && [];
    },
    describe(box, state) {
      const mark = shownCrosses(state).has(box) ? "ruled out by a tick" : MARK_NAMES[state[box]];
      return `${nameOf(box)}: ${mark}.`;
    },
    narrate: (changes) => narrate(layout, nameOf, changes),
    pan: (sight) => chart.pan(sight),
  };
}
