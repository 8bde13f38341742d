/** The Griddles board. */

import { GridBoard, numeral } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { painting } from "../../kit/board/marks.js";
import { sketching } from "../../kit/board/sketches.js";
import { svg, update } from "../../kit/lib/dom.js";
import { cellsOf } from "./gestures.js";
import { Margin } from "./margin.js";
import { linesOf } from "./rules.js";
import { describe, narrate } from "./speech.js";
import { CROSSED, FILLED } from "./state.js";

/** @import { Stroke, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

const BLOCK = 5;
const CROSS = "m-.2-.2l.4.4m0-.4l-.4.4";
const SMALL_SQUARE = "M-.24-.24h.48v.48h-.48z";

/**
 * @param {Puzzle} puzzle
 * @returns {View}
 */
export function mount(puzzle) {
  const lines = linesOf(puzzle);
  const margins = [new Margin(lines.slice(0, puzzle.h)), new Margin(lines.slice(puzzle.h))];
  const board = new GridBoard(puzzle, { left: margins[0].depth, top: margins[1].depth });
  const { grid } = board;

  const squares = new Layer((cell) => board.square(cell, { class: "square" }));
  const crosses = new Layer((cell) =>
    svg("path", { class: "cross", d: `M${board.spots[cell].x} ${board.spots[cell].y}${CROSS}` }),
  );
  const block = (/** @type {number} */ cell) =>
    [grid.x(cell), grid.y(cell)].map((place) => Math.floor(place / BLOCK)).join();
  const blocks = board.borders((cell, neighbour) => block(cell) !== block(neighbour));
  const sketches = svg("g");
  const picture = svg("g", { class: "picture" });
  const ruler = drawRuler(board);
  const [left, top] = margins.map(({ depth }) => depth);
  const corner = svg("rect", { class: "corner", x: -left, y: -top, width: left, height: top });

  board.under.append(squares.element);
  board.over.append(
    svg("path", { class: "blocks", d: blocks }),
    crosses.element,
    sketches,
    ...margins.map(({ element }) => element),
    corner,
    picture,
    ruler.element,
  );

  /** Where the margins end. They slide over the grid when it is zoomed. */
  let edge = { x: 0, y: 0 };
  /** @param {Stroke} stroke */
  function cellsUnder(stroke) {
    const [{ x, y }] = stroke.path;
    return x < edge.x || y < edge.y ? [] : cellsOf(board, stroke);
  }

  /** @type {number | undefined} */
  let current;
  return {
    svg: board.svg,
    spots: board.spots,
    draw({ state, stroke, finished }) {
      const stroked = stroke ? cellsUnder(stroke) : [];
      current = finished ? undefined : (stroked.at(-1) ?? current);
      squares.draw(state.map((mark) => mark === FILLED));
      crosses.draw(state.map((mark) => mark === CROSSED));
      for (const margin of margins) margin.draw(state, current);
      ruler.show(stroked);
      if (finished !== picture.hasChildNodes()) {
        picture.replaceChildren(...(finished ? drawPicture(puzzle, board) : []));
      }
    },
    sketch: sketching(sketches, (cell, mark) =>
      board.centred(cell, svg("path", { d: mark === FILLED ? SMALL_SQUARE : CROSS })),
    ),
    gesture: (stroke, state) =>
      painting(state, cellsUnder(stroke), stroke.alternate ? CROSSED : FILLED),
    pan({ x, y, width, height }) {
      edge = { x: margins[0].edgeWithin(x, width), y: margins[1].edgeWithin(y, height) };
      update(margins[0].element, { transform: `translate(${edge.x} 0)` });
      update(margins[1].element, { transform: `translate(0 ${edge.y})` });
      update(corner, { transform: `translate(${edge.x} ${edge.y})` });
      margins[0].fitInto(edge.x - x);
      margins[1].fitInto(edge.y - y);
      return edge;
    },
    describe: (cell, state) => describe(puzzle, cell, state),
    narrate: (changes, state) => narrate(puzzle, changes, state),
  };
}

/**
 * The colour picture. Each square knows how far it is from the corner, so that it can wash in.
 * @param {Puzzle} puzzle
 * @param {GridBoard} board
 */
function drawPicture({ palette = [], colours = "" }, board) {
  return [...colours].map((digit, cell) => {
    const square = board.square(cell, { fill: palette[Number(digit)] });
    const { x, y } = board.middle(cell);
    square.style.setProperty("--along", String((x + y) / (board.grid.width + board.grid.height)));
    return square;
  });
}

/**
 * The length of a drag, shown clear of the finger that makes it.
 * @param {GridBoard} board
 */
function drawRuler(board) {
  const radius = Math.max(0.45, Math.max(board.grid.width, board.grid.height) / 22);
  const number = numeral({ x: 0, y: 0 }, 1.2 * radius);
  const element = svg("g", { class: "ruler" }, svg("circle", { r: radius }), number);
  /** @param {number[]} cells */
  function show(cells) {
    update(element, { display: cells.length > 1 ? null : "none" });
    if (cells.length < 2) return;
    const { x, y } = board.middle(cells[cells.length - 1]);
    const clear = 0.5 + 2 * radius;
    const isAcross = Math.abs(cells[1] - cells[0]) === 1;
    const at = isAcross ? `${x} ${y - clear}` : `${x - clear} ${y}`;
    update(element, { transform: `translate(${at})` });
    update(number, { text: cells.length });
  }
  return { element, show };
}
