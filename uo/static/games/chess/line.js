/** The game that a state stands for: the player's moves, with the opponent's between them. */

import { Chess } from "../../vendor/chess.js/chess.js";
import { KING_TO_ROOK } from "./rules.js";
import { answerOf, encode } from "./state.js";

/** @import { Move, Square } from "../../vendor/chess.js/chess.js" */
/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

export class Line {
  /** @type {Move[]} From the opponent's move that sets the puzzle. */
  moves = [];

  /**
   * @param {Puzzle} puzzle
   * @param {State} state
   */
  constructor(puzzle, state) {
    /** @type {Puzzle} */
    this.puzzle = puzzle;
    /** The position now. */
    this.chess = new Chess(puzzle.fen);
    this.#make(puzzle.line[0]);
    this.player = this.chess.turn();
    for (const move of answerOf(puzzle, state)) {
      if (!this.#accepts(move)) break;
      this.#make(move);
      const reply = puzzle.line[this.moves.length];
      if (reply && !this.chess.isCheckmate()) this.#make(reply);
    }
  }

  /** The place in the state of the player's next move. */
  get turn() {
    return Math.floor(this.moves.length / 2);
  }

  /** The player always has the last move. */
  get isOver() {
    return this.moves.length % 2 === 0;
  }

  /**
   * What the player may try now. Listing every move takes longer than a frame on a slow phone.
   * @param {Square} [square] Only the moves from here.
   * @returns {Move[]}
   */
  legal(square) {
    return this.isOver ? [] : this.chess.moves({ square, verbose: true });
  }

  /**
   * The change that plays a move, or null if the move is wrong.
   * @param {Move} move
   * @returns {Change | null}
   */
  changeFor(move) {
    return this.#accepts(move.lan) ? [this.turn, encode(move.lan)] : null;
  }

  /**
   * The legal moves from one square to another: four for a promotion. A king may be put on its rook.
   * @param {Square} from
   * @param {Square} to
   */
  movesBetween(from, to) {
    const castling = KING_TO_ROOK[from + to]?.[1];
    return this.legal(from).filter(
      (move) => move.to === to || (isCastling(move) && move.lan === castling),
    );
  }

  /** @param {Square} square */
  isPlayers(square) {
    return !this.isOver && this.chess.get(square)?.color === this.player;
  }

  /** @param {string} move */
  #accepts(move) {
    const { line, mates } = this.puzzle;
    return !this.isOver && (move === line[this.moves.length] || mates[this.turn].includes(move));
  }

  /** @param {string} move */
  #make(move) {
    const [from, to, promotion] = [move.slice(0, 2), move.slice(2, 4), move[4]];
    this.moves.push(this.chess.move({ from, to, promotion }));
  }
}

/** @param {Move} move */
export function isCastling(move) {
  return move.isKingsideCastle() || move.isQueensideCastle();
}

/** @param {Move} move */
export function givesMate(move) {
  return move.san.endsWith("#");
}

/** @param {Move} move */
export function givesCheck(move) {
  return givesMate(move) || move.san.endsWith("+");
}
