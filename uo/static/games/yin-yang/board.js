/** The board: stones on a grid, with links that show what is connected. */

import { GridBoard } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { narrateMarks } from "../../kit/board/marks.js";
import { cellPart, isLit, sketchPart } from "../../kit/board/parts.js";
import { svg, update } from "../../kit/lib/dom.js";
import { capitalised, placeOf } from "../../kit/lib/words.js";
import { keyChanges, strokeChanges } from "./gestures.js";
import { COLOURS, EMPTY, opposite } from "./layout.js";
import { MIDDLES_PART } from "./parts.js";
import { MARK_NAMES } from "./state.js";

/** @import { Host, State, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

const STONE_RADIUS = 0.35;
const SKETCH_RADIUS = 0.2;
const EYE_RADIUS = 0.09;
const SIGNS = ["m-.11 0l.11-.11l.11.11l-.11.11z", "m-.09-.09l.18.18m0-.18l-.18.18"];

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const board = new GridBoard(puzzle);
  const links = COLOURS.map((colour) =>
    svg("path", { class: "links", "data-stone": MARK_NAMES[colour] }),
  );
  const stones = new Layer((cell) =>
    disc(board, cell, STONE_RADIUS, { class: "stone", "data-part": cellPart(cell) }),
  );
  board.over.append(
    ...links,
    stones.element,
    ...eyesOf(board, puzzle),
    ...COLOURS.map((colour) => sketchesOf(board, colour)),
    svg("path", { class: "middles", d: middlesOf(board), "data-part": MIDDLES_PART }),
  );

  return {
    svg: board.svg,
    spots: board.spots,

    draw({ state, finished }) {
      board.over.classList.toggle("is-whole", finished);
      stones.draw(state, (stone, mark) => update(stone, { "data-stone": MARK_NAMES[mark] }));
      const linked = finished || host.options.links;
      COLOURS.forEach((colour, index) => {
        update(links[index], { d: linked ? linksOf(board, state, colour) : null });
      });
    },

    gesture: (stroke, state) => strokeChanges(puzzle, state, board.cellsAlong(stroke.path), stroke),
    key: ({ key }, cell) => keyChanges(puzzle, cell, key),

    describe(cell, state) {
      const sketched = COLOURS.find((it) => isLit(board.svg, "is-reason", sketchPart(cell, it)));
      const supposed = sketched ? ` Supposed ${MARK_NAMES[sketched]}.` : "";
      const lit = isLit(board.svg, "is-reason", cellPart(cell)) ? " Lit." : "";
      const given = puzzle.givens[cell] === EMPTY ? "" : ", given";
      return `${capitalised(placeOf(cell, puzzle.w))}: ${MARK_NAMES[state[cell]]}${given}.${supposed}${lit}`;
    },

    narrate: (changes) => narrateMarks(changes, MARK_NAMES, puzzle.w),
  };
}

/**
 * @param {GridBoard} board
 * @param {number} cell
 * @param {number} r
 * @param {import("../../kit/lib/dom.js").Attributes} attributes
 */
function disc({ spots }, cell, r, attributes) {
  return svg("circle", { cx: spots[cell].x, cy: spots[cell].y, r, ...attributes });
}

/**
 * A given has an eye of the other colour.
 * @param {GridBoard} board
 * @param {Puzzle} puzzle
 */
function eyesOf(board, { givens }) {
  return board.cells
    .filter((cell) => givens[cell] !== EMPTY)
    .map((cell) => {
      const colour = MARK_NAMES[opposite(givens[cell])];
      return disc(board, cell, EYE_RADIUS, { class: "eye", "data-stone": colour });
    });
}

/**
 * The small stones of a what-if.
 * @param {GridBoard} board
 * @param {number} colour
 */
function sketchesOf(board, colour) {
  const look = { class: "sketch", "data-stone": MARK_NAMES[colour] };
  return board.whenLit(
    (cell) => sketchPart(cell, colour),
    (cell, part) => disc(board, cell, SKETCH_RADIUS, { ...look, "data-part": part }),
  );
}

/**
 * Path data for a diamond or a cross in the middle of each 2×2 block, as on a chessboard.
 * @param {GridBoard} board
 */
function middlesOf({ cells, grid }) {
  return cells
    .map((cell) => [grid.x(cell), grid.y(cell)])
    .filter(([x, y]) => x > 0 && y > 0)
    .map(([x, y]) => `M${x} ${y}${SIGNS[(x + y) % 2]}`)
    .join("");
}

/**
 * Path data that joins each two neighbouring stones of a colour.
 * @param {GridBoard} board
 * @param {State} state
 * @param {number} colour
 */
function linksOf({ cells, grid, spots }, state, colour) {
  let path = "";
  for (const cell of cells.filter((at) => state[at] === colour)) {
    for (const near of grid.neighbours[cell]) {
      if (near < cell || state[near] !== colour) continue;
      path += `M${spots[cell].x} ${spots[cell].y}L${spots[near].x} ${spots[near].y}`;
    }
  }
  return path;
}
