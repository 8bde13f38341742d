/** The squares, the pieces and the marks on them. It shows a position, and decides nothing. */

import { GridBoard, numeral } from "../../kit/board/grid-board.js";
import { svg, update } from "../../kit/lib/dom.js";
import { Chess } from "../../vendor/chess.js/chess.js";
import { squarePart } from "./hints.js";
import { isCastling } from "./line.js";
import { SQUARES } from "./state.js";

/** @import { Color, Move, Piece, Square } from "../../vendor/chess.js/chess.js" */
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
const SPRITE = new URL("../../vendor/cm-chessboard/standard.svg", import.meta.url).pathname;
const SPRITE_SIZE = 40;
const SLIDE_MS = 180;

/**
 * A piece's picture, one unit wide and centred on the origin.
 * @param {Piece} [piece]
 */
export function figure(piece) {
  const transform = `translate(-0.5 -0.5) scale(${1 / SPRITE_SIZE})`;
  return svg("use", { transform, href: spriteOf(piece) });
}

/** @param {Piece} [piece] */
function spriteOf(piece) {
  return piece ? `${SPRITE}#${piece.color}${piece.type}` : null;
}

export class Drawing {
  #board = new GridBoard({ w: SIDE, h: SIDE });
  #chess = new Chess();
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
    this.parts = this.squares.map((square, cell) => this.#addSquare(square, cell));
    this.#board.over.append(this.#held);
  }

  /** @param {Point} point */
  squareAt(point) {
    const cell = this.#board.cellAt(point);
    return cell === null ? null : this.squares[cell];
  }

  /** @param {Picture} picture */
  show({ fen, last, wrong, selected, targets, held }) {
    const chess = this.#chess;
    chess.load(fen);
    const checked = chess.inCheck() && chess.findPiece({ type: "k", color: chess.turn() })[0];
    const verdict = last?.color === this.player && (wrong ? "wrong" : "right");
    for (const [cell, square] of this.squares.entries()) {
      const { tint, marks, piece } = this.parts[cell];
      const moved = square === last?.from || square === last?.to;
      const shade = square === selected ? "selected" : moved && (wrong ? "wrong" : "moved");
      const target = targets.includes(square) && (chess.get(square) ? "capture" : "step");
      update(tint, { "data-shade": shade, "data-check": square === checked });
      update(marks, { "data-mark": (square === last?.to && verdict) || target });
      const lifted = held !== null && square === selected;
      update(piece, { href: spriteOf(chess.get(square)), "data-lifted": lifted });
    }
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
      const { marks, slider } = this.parts[to];
      this.#held.before(marks);
      const frames = { translate: [`${x}px ${y}px`, "0 0"] };
      slider.animate(frames, { duration: SLIDE_MS, easing: "ease-out" });
    }
  }

  /**
   * @param {Square} square
   * @param {number} cell
   */
  #addSquare(square, cell) {
    const board = this.#board;
    const [x, y] = [board.grid.x(cell), board.grid.y(cell)];
    const shade = (x + y) % 2 ? "dark" : "pale";
    const ring = svg("circle", { class: "check", cx: x + 0.5, cy: y + 0.5, r: 0.44 });
    const tint = svg("g", {}, board.square(cell, { class: "tint" }), ring);
    board.under.append(board.square(cell, { class: `square ${shade}` }), tint);

    const label = (/** @type {Point} */ at, /** @type {string} */ text) =>
      board.under.append(numeral(at, 0.24, { class: "coordinate", text }));
    if (x === 0) label({ x: 0.12, y: y + 0.16 }, square[1]);
    if (y === SIDE - 1) label({ x: x + 0.88, y: SIDE - 0.17 }, square[0]);

    const piece = figure();
    const slider = svg("g", {}, piece);
    const marks = board.centred(
      cell,
      slider,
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
    const light = board.square(cell, { class: "light", "data-part": squarePart(square) });
    board.under.append(light);
    board.over.append(marks);
    return { tint, marks, slider, piece };
  }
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
