/** The squares, the pieces and the marks on them. It shows a position, and decides nothing. */

import { GridBoard, numeral } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { find, svg, update } from "../../kit/lib/dom.js";
import { Chess } from "../../vendor/chess.js/chess.js";
import { squarePart } from "./hints.js";
import { isCastling } from "./line.js";
import { figure, spriteOf } from "./sprite.js";
import { SQUARES } from "./state.js";

export { figure };

/** @import { Color, Move, Square } from "../../vendor/chess.js/chess.js" */
/** @import { Point } from "../../kit/game.js" */

/**
 * @typedef {object} Picture
 * @property {string} fen
 * @property {Move} [last] The move that led here.
 * @property {boolean} wrong Whether that move is about to be taken back.
 * @property {Square | null} selected
 * @property {Square[]} targets Where the selected piece can go.
 * @property {Point | null} held Where it is being dragged.
 */

const SIDE = 8;
const SLIDE_MS = 180;

export class Drawing {
  #board = new GridBoard({ w: SIDE, h: SIDE });
  #chess = new Chess();
  #fen = "";
  /** @type {Element | null} */
  #lifted = null;
  #tints = new Layer((cell) => drawTint(this.#board, cell));
  #pieces = new Layer((cell) => this.#board.centred(cell, svg("g", {}, figure())));
  #marks = new Layer((cell) => drawMarks(this.#board, cell));
  #held = svg("g", { class: "held" }, figure());

  /** @param {Color} player Whose side is at the bottom. */
  constructor(player) {
    this.player = player;
    const fromBlack = this.#board.grid.rows.flatMap((row) => row.toReversed());
    /** In reading order on the screen. */
    this.squares = (player === "w" ? fromBlack.toReversed() : fromBlack).map((at) => SQUARES[at]);
    this.svg = this.#board.svg;
    this.svg.classList.add("chess-board");
    this.spots = this.#board.spots;
    const { under, over } = this.#board;
    const lights = this.squares.map((square, cell) =>
      this.#board.square(cell, { class: "light", "data-part": squarePart(square) }),
    );
    under.append(...drawSquares(this.#board), this.#tints.element);
    under.append(...drawCoordinates(this.#board, this.squares), ...lights);
    over.append(this.#pieces.element, this.#marks.element, this.#held);
  }

  /** @param {Point} point */
  squareAt(point) {
    const cell = this.#board.cellAt(point);
    return cell === null ? null : this.squares[cell];
  }

  /** @param {Picture} picture */
  show({ fen, last, wrong, selected, targets, held }) {
    const chess = this.#chess;
    if (fen !== this.#fen) chess.load(fen);
    this.#fen = fen;
    const { squares } = this;
    const checked = chess.inCheck() && chess.findPiece({ type: "k", color: chess.turn() })[0];
    const verdict = last?.color === this.player && (wrong ? "wrong" : "right");
    const shades = squares.map((square) => {
      const moved = square === last?.from || square === last?.to;
      return square === selected ? "selected" : moved && (wrong ? "wrong" : "moved");
    });
    this.#tints.draw(
      squares.map((square, cell) => (square === checked ? `check ${shades[cell]}` : shades[cell])),
      (tint, _, cell) =>
        update(tint, { "data-shade": shades[cell], "data-check": squares[cell] === checked }),
    );
    this.#pieces.draw(
      squares.map((square) => spriteOf(chess.get(square))),
      (piece, href) => update(find("use", piece), { href }),
    );
    this.#lift(held && selected);
    this.#marks.draw(
      squares.map((square) => {
        const target = targets.includes(square) && (chess.get(square) ? "capture" : "step");
        return (square === last?.to && verdict) || target;
      }),
      (marks, mark) => update(marks, { "data-mark": mark }),
    );
    update(this.#held, { transform: held && `translate(${held.x} ${held.y})` });
    update(this.#held.children[0], { href: held && selected && spriteOf(chess.get(selected)) });
  }

  /**
   * Let the pieces of a move that is already shown glide to where they stand.
   * @param {Move} move
   * @param {{backwards?: boolean}} [how]
   */
  slide(move, { backwards = false } = {}) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const path of pathsOf(move)) {
      const [from, to] = (backwards ? path.toReversed() : path).map((square) =>
        this.squares.indexOf(square),
      );
      const [x, y] = [this.spots[from].x - this.spots[to].x, this.spots[from].y - this.spots[to].y];
      const piece = this.#pieces.at(to);
      this.#pieces.element.append(piece);
      const frames = { translate: [`${x}px ${y}px`, "0 0"] };
      piece.children[0].animate(frames, { duration: SLIDE_MS, easing: "ease-out" });
    }
  }

  /** @param {Square | null} square Where the piece that is being dragged stood. */
  #lift(square) {
    const lifted = square && find("use", this.#pieces.at(this.squares.indexOf(square)));
    if (lifted === this.#lifted) return;
    this.#lifted?.removeAttribute("data-lifted");
    lifted?.setAttribute("data-lifted", "");
    this.#lifted = lifted;
  }
}

/** @param {GridBoard} board */
function drawSquares(board) {
  const { cells, grid } = board;
  return ["pale", "dark"].map((shade, parity) => {
    const alike = cells.filter((cell) => (grid.x(cell) + grid.y(cell)) % 2 === parity);
    return svg("path", { class: `square ${shade}`, d: board.squares(alike) });
  });
}

/**
 * @param {GridBoard} board
 * @param {Square[]} squares
 */
function drawCoordinates({ grid }, squares) {
  /** @type {(at: Point, text: string) => SVGElement} */
  const label = (at, text) => numeral(at, 0.24, { class: "coordinate", text });
  return [
    ...grid.columns[0].map((cell, y) => label({ x: 0.12, y: y + 0.16 }, squares[cell][1])),
    ...grid.rows[SIDE - 1].map((cell, x) =>
      label({ x: x + 0.88, y: SIDE - 0.17 }, squares[cell][0]),
    ),
  ];
}

/**
 * @param {GridBoard} board
 * @param {number} cell
 */
function drawTint(board, cell) {
  const { x, y } = board.middle(cell);
  const ring = svg("circle", { class: "check", cx: x, cy: y, r: 0.44 });
  return svg("g", {}, board.square(cell, { class: "tint" }), ring);
}

/**
 * @param {GridBoard} board
 * @param {number} cell
 */
function drawMarks(board, cell) {
  return board.centred(
    cell,
    svg("circle", { class: "step", r: 0.15 }),
    svg("circle", { class: "capture", r: 0.44 }),
    svg("path", { class: "cross", d: "M-.3 -.3L.3 .3M.3 -.3L-.3 .3" }),
    svg(
      "g",
      { class: "tick", transform: "translate(.3 -.3)" },
      svg("circle", { r: 0.19 }),
      svg("path", { d: "M-.09 0l.06 .07l.12 -.14" }),
    ),
  );
}

/**
 * Where each piece that moves starts and ends: the rook too, in castling.
 * @param {Move} move
 */
function pathsOf(move) {
  const paths = [[move.from, move.to]];
  if (!isCastling(move)) return paths;
  const files = move.isKingsideCastle() ? ["h", "f"] : ["a", "d"];
  return [...paths, files.map((file) => /** @type {Square} */ (file + move.from[1]))];
}
