/** The board: stones on a grid, with links that show what is connected. */

import { GridBoard } from "../../kit/board/grid-board.js";
import { narrateMarks } from "../../kit/board/marks.js";
import { cellPart, sketchPart } from "../../kit/board/parts.js";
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
  const stones = board.cells.map((cell) =>
    svg("circle", { class: "stone", r: STONE_RADIUS, "data-part": cellPart(cell) }),
  );
  board.over.append(
    ...links,
    ...stones.map((stone, cell) => board.centred(cell, stone, ...marksOf(puzzle, cell))),
    svg("path", { class: "middles", d: middlesOf(board), "data-part": MIDDLES_PART }),
  );

  return {
    svg: board.svg,
    spots: board.spots,

    draw({ state, finished }) {
      board.over.classList.toggle("is-whole", finished);
      for (const cell of board.cells)
        update(stones[cell], { "data-stone": MARK_NAMES[state[cell]] });
      const linked = finished || host.options.links;
      COLOURS.forEach((colour, index) => {
        update(links[index], { d: linked ? linksOf(board, state, colour) : null });
      });
    },

    gesture: (stroke, state) => strokeChanges(puzzle, state, board.cellsAlong(stroke.path), stroke),
    key: ({ key }, cell) => keyChanges(puzzle, cell, key),

    describe(cell, state) {
      const sketched = stones[cell].parentElement?.querySelector(".sketch.is-reason");
      const supposed = sketched ? ` Supposed ${sketched.getAttribute("data-stone")}.` : "";
      const lit = stones[cell].classList.contains("is-reason") ? " Lit." : "";
      const given = puzzle.givens[cell] === EMPTY ? "" : ", given";
      return `${capitalised(placeOf(cell, puzzle.w))}: ${MARK_NAMES[state[cell]]}${given}.${supposed}${lit}`;
    },

    narrate: (changes) => narrateMarks(changes, MARK_NAMES, puzzle.w),
  };
}

/**
 * A given has an eye of the other colour. Any other cell can show the small stones of a what-if.
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
function marksOf({ givens }, cell) {
  if (givens[cell] !== EMPTY) {
    return [
      svg("circle", {
        class: "eye",
        r: EYE_RADIUS,
        "data-stone": MARK_NAMES[opposite(givens[cell])],
      }),
    ];
  }
  return COLOURS.map((colour) =>
    svg("circle", {
      class: "sketch",
      r: SKETCH_RADIUS,
      "data-stone": MARK_NAMES[colour],
      "data-part": sketchPart(cell, colour),
    }),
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
