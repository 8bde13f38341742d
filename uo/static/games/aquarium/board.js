/** The Aquarium board. */

import { GridBoard, numeral } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { svg, update } from "../../kit/lib/dom.js";
import { pouring, strokeChanges } from "./gestures.js";
import { Layout } from "./layout.js";
import { cluedLines, marked } from "./lines.js";
import { cluePart } from "./parts.js";
import { describe, narrate } from "./speech.js";
import { AIR, BLANK, WATER } from "./state.js";
import { Water } from "./water.js";

/** @import { Change, Host, Point, State, View } from "../../kit/game.js" */
/** @import { Line } from "./lines.js" */
/** @import { Puzzle } from "./rules.js" */

const MARGIN = 0.85;
/** How far the paper under the numbers reaches, and how much of the grid's border it spares. */
const DEPTH = 0.95;
const BORDER = 0.05;
const CLUE_HEIGHT = 0.54;
const CROSS = "m-.14-.14l.28.28m0-.28l-.28.28";
const SKETCHES = [
  {
    mark: WATER,
    name: "drop",
    d: "M0-.22C.07-.1.15-.03.15.06a.15.15 0 0 1-.3 0C-.15-.03-.07-.1 0-.22z",
  },
  { mark: AIR, name: "dry", d: "M-.09-.09l.18.18m0-.18l-.18.18" },
];

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const board = new GridBoard(puzzle, { left: MARGIN, top: MARGIN });
  const layout = new Layout(puzzle);
  const lines = cluedLines(puzzle);
  const waters = layout.slices.map((slices) => new Water(board, slices));
  const margins = [
    svg("g", {}, paper({ x: -DEPTH, y: 0, width: DEPTH - BORDER, height: puzzle.h })),
    svg("g", {}, paper({ x: 0, y: -DEPTH, width: puzzle.w, height: DEPTH - BORDER })),
  ];
  const corner = paper({ x: -DEPTH, y: -DEPTH, width: DEPTH - BORDER, height: DEPTH - BORDER });
  const clues = lines.map((line) => drawClue(board, margins, line));
  const crosses = drawMarks(board);
  const walls = board.borders((cell, next) => puzzle.regions[cell] !== puzzle.regions[next]);
  board.over.append(svg("path", { class: "walls", d: walls }), ...margins, corner);

  /** Where the margins end. They slide over the grid when it is zoomed. */
  let edge = { x: 0, y: 0 };

  /**
   * The line whose number is under a point.
   * @param {Point} point
   */
  function clueAt({ x, y }) {
    const [isBeside, isAbove] = [x < edge.x, y < edge.y];
    if (Math.min(x, y) < -MARGIN || isBeside === isAbove) return undefined;
    const cell = board.cellAt({ x: Math.max(x, 0), y: Math.max(y, 0) });
    const index = cell === null ? null : layout.linesThrough(cell)[isBeside ? 0 : 1];
    return lines.find(({ line }) => line === index);
  }

  /**
   * Make the rest of a line air, if it has all its water.
   * @param {Line | undefined} line
   * @param {State} state
   * @returns {Change[]}
   */
  function closing(line, state) {
    if (!line || marked(line, state, WATER).length !== line.clue) return [];
    return pouring(layout, state, marked(line, state, BLANK), AIR);
  }

  return {
    svg: board.svg,
    spots: board.spots,
    draw({ state, finished }) {
      for (const water of waters) water.draw(state, finished);
      crosses.draw(state.map((mark) => mark === AIR && !finished));
      lines.forEach((line, index) => {
        const left = line.clue - marked(line, state, WATER).length;
        const text = host.options.countDown && !finished ? left : line.clue;
        update(clues[index], { text, "data-met": left === 0 });
      });
    },
    gesture({ path, alternate }, state) {
      const cells = board.cellsAlong(path.filter(({ x, y }) => x >= edge.x && y >= edge.y));
      return cells.length > 0
        ? strokeChanges(layout, state, cells, alternate)
        : closing(clueAt(path[0]), state);
    },
    pan({ x, y }) {
      edge = { x: Math.max(0, x + DEPTH), y: Math.max(0, y + DEPTH) };
      update(margins[0], { transform: `translate(${edge.x} 0)` });
      update(margins[1], { transform: `translate(0 ${edge.y})` });
      update(corner, { transform: `translate(${edge.x} ${edge.y})` });
      update(board.over, { "data-zoomed": edge.x + edge.y > BORDER });
      return edge;
    },
    describe: (cell, state) => describe(puzzle, cell, state),
    narrate: (changes, state) => narrate(puzzle, changes, state),
  };
}

/** @param {import("../../kit/game.js").Box} box */
function paper(box) {
  return svg("rect", { class: "margin-paper", ...box });
}

/**
 * Add a line's number to its margin, and return its text.
 * @param {GridBoard} board
 * @param {SVGElement[]} margins The rows' and the columns'.
 * @param {Line} line
 */
function drawClue(board, margins, { line, cells }) {
  const axis = line < board.grid.height ? "x" : "y";
  const at = { ...board.middle(cells[0]), [axis]: -MARGIN / 2 - 0.06 };
  const text = numeral(at, CLUE_HEIGHT);
  const halo = svg("circle", {
    class: "light",
    "data-part": cluePart(line),
    cx: at.x,
    cy: at.y,
    r: 0.39,
  });
  margins[axis === "x" ? 0 : 1].append(svg("g", { class: "clue" }, halo, text));
  return text;
}

/**
 * Add each cell's cross and the marks that a what-if lights, and return the crosses.
 * @param {GridBoard} board
 */
function drawMarks(board) {
  const crosses = new Layer((cell) =>
    svg("path", { class: "cross", d: `M${board.spots[cell].x} ${board.spots[cell].y}${CROSS}` }),
  );
  const sketches = SKETCHES.map(({ mark, name, d }) =>
    board.sketches(mark, { class: `sketch ${name}`, d }),
  );
  board.over.append(crosses.element, ...sketches);
  return crosses;
}
