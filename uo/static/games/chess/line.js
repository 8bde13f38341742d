/** The game that a state stands for: the player's moves, with the opponent's between them. */

import { Chess } from "../../vendor/chess.js/chess.js";
import { KING_TO_ROOK } from "./rules.js";
import { answerOf, encode, stateOf } from "./state.js";

/** @import { Color, Move, Square } from "../../vendor/chess.js/chess.js" */
/** @import { Change, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * By puzzle, the moves that have been worked out, each under the position and its UCI. chess.js
 * lists every legal move to make one, which is too slow to repeat for a whole line at each turn.
 * @type {WeakMap<Puzzle, Map<string, Move>>}
 */
const known = new WeakMap();

export class Line {
  /** @type {Move[]} From the opponent's move that sets the puzzle. */
  moves = [];
  /** @type {Chess | undefined} */
  #chess;

  /**
   * @param {Puzzle} puzzle
   * @param {State} state
   */
  constructor(puzzle, state) {
    /** @type {Puzzle} */
    this.puzzle = puzzle;
    this.#make(puzzle.line[0]);
    /** @type {Color} */
    this.player = this.moves[0].color === "w" ? "b" : "w";
    for (const move of answerOf(puzzle, state)) {
      if (!this.#accepts(move)) break;
      const made = this.#make(move);
      const reply = puzzle.line[this.moves.length];
      if (reply && !givesMate(made)) this.#make(reply);
    }
  }

  /** The position now. */
  get chess() {
    this.#chess ??= new Chess(this.#fen);
    return this.#chess;
  }

  get #fen() {
    return this.moves.at(-1)?.after ?? this.puzzle.fen;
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
    const moves = known.get(this.puzzle) ?? new Map();
    const key = `${this.#fen} ${move}`;
    /** @type {Move} */
    const made = moves.get(key) ?? new Chess(this.#fen).move({ from, to, promotion });
    known.set(this.puzzle, moves.set(key, made));
    this.moves.push(made);
    return made;
  }
}

/**
 * Work out the moves of a puzzle's whole line, so that playing one does not wait for that.
 * @param {Puzzle} puzzle
 */
export function rehearse(puzzle) {
  const answer = puzzle.line.filter((_, ply) => ply % 2 === 1);
  return new Line(puzzle, stateOf(puzzle, answer));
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
