/** Marks that disagree with each other, or with a statement. */

import { cellPart } from "../../kit/board/parts.js";
import { settle } from "../../kit/engines/deduction.js";
import { capitalised } from "../../kit/lib/words.js";
import { crossReference, lastLeft } from "./deductions.js";
import { statementPart } from "./parts.js";
import { itemsIn } from "./position.js";
import { RULES, rulesOf } from "./solver.js";
import { Layout, TICK } from "./state.js";
import { KINDS } from "./statements.js";
import { NOUNS, Wording } from "./wording.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Position } from "./position.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @typedef {object} Marked
 * @property {Layout} layout
 * @property {Wording} wording
 * @property {State} state
 * @property {Position} position
 */

const BOOKKEEPING = rulesOf(lastLeft, crossReference);

/**
 * One slip upsets much that follows from it, so only the plainest sort of problem is reported.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {Problem[]}
 */
export function problems(puzzle, state) {
  const layout = new Layout(puzzle);
  const marked = { layout, wording: new Wording(puzzle), state, position: layout.position(state) };
  for (const find of [crowdedLines, emptyLines, tornGuests, contradictedStatements]) {
    const found = find(marked);
    if (found.length > 0) return found;
  }
  return [];
}

/** @param {Layout} layout */
function linesOf(layout) {
  const items = KINDS.flatMap((kind) => layout.itemsOf(kind));
  return items.flatMap((item) =>
    KINDS.filter((kind) => kind !== layout.kindOf(item)).map((kind) => ({ item, kind })),
  );
}

/** @param {Marked} marked */
function crowdedLines({ layout, wording, state }) {
  return linesOf(layout).flatMap(({ item, kind }) => {
    const ticks = layout.line(item, kind).filter((box) => state[box] === TICK);
    const text = capitalised(`${wording.name(item)} can go with only one ${NOUNS[kind]}.`);
    return ticks.length > 1 ? [{ text, parts: ticks.map(cellPart) }] : [];
  });
}

/** @param {Marked} marked */
function emptyLines({ layout, wording, position }) {
  return linesOf(layout)
    .filter(({ item, kind }) => !(position.may[item] & position.kinds[kind]))
    .map(({ item, kind }) => ({
      text: `No ${NOUNS[kind]} is left for ${wording.name(item)}.`,
      parts: layout.line(item, kind).map(cellPart),
    }));
}

/**
 * Two items that are ticked with the same third, but ruled out for each other.
 * @param {Marked} marked
 */
function tornGuests({ layout, wording, state, position }) {
  return position.may.flatMap((may, item) => {
    const ticked = itemsIn(may ^ (1 << item)).filter(
      (other) => state[layout.box(item, other)] === TICK,
    );
    return ticked.flatMap((one) =>
      ticked
        .filter((other) => other > one && !(position.may[one] & (1 << other)))
        .map((other) => {
          const [name, first, second] = [item, one, other].map((each) => wording.name(each));
          const text = `${name} is ticked with ${first} and ${second}, but your marks keep those two apart.`;
          const boxes = [layout.box(item, one), layout.box(item, other), layout.box(one, other)];
          return { text: capitalised(text), parts: boxes.map(cellPart) };
        }),
    );
  });
}

/** @param {Marked} marked */
function contradictedStatements({ position }) {
  if (!settle(position, BOOKKEEPING)) {
    return [{ text: "Your marks cannot all be right. A hint will find the slip.", parts: [] }];
  }
  return position.statements.flatMap((statement, place) => {
    if (settle(position.copy([statement]), RULES)) return [];
    return [
      { text: `Your marks go against statement ${place + 1}.`, parts: [statementPart(place)] },
    ];
  });
}
