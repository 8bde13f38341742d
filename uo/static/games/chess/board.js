/** Turning taps, drags and typing into moves, and judging them as they are made. */

import { listed } from "../../kit/lib/words.js";
import { Chess } from "../../vendor/chess.js/chess.js";
import { Drawing } from "./drawing.js";
import { Line, rehearse } from "./line.js";
import { Panel } from "./panel.js";
import { Playback } from "./playback.js";
import { blank } from "./state.js";
import { movesMeant } from "./typing.js";
import { announced, PIECES, pieceOn, positionInWords, SIDES } from "./wording.js";

/** @import { Move, Square } from "../../vendor/chess.js/chess.js" */
/** @import { Change, Host, Point, Scene, State, Stroke, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/** @implements {View} */
export class Board {
  reviews = true;
  #puzzle;
  #host;
  #line;
  #drawing;
  #panel;
  #playback;
  /** The state that `#line` was made from. */
  #drawn = "";
  /** @type {Square | null} */
  #selected = null;
  /** @type {{from: Square, at: Point} | null} */
  #drag = null;
  /** @type {Move | null} A piece that was dropped in place does not glide there too. */
  #dropped = null;

  /**
   * @param {Puzzle} puzzle
   * @param {Host} host
   */
  constructor(puzzle, host) {
    this.#puzzle = puzzle;
    this.#host = host;
    rehearse(puzzle);
    this.#line = new Line(puzzle, blank(puzzle));
    this.#drawing = new Drawing(this.#line.player);
    this.#playback = new Playback((move, how) => {
      this.#paint();
      if (move && move.after !== this.#dropped?.after) this.#drawing.slide(move, how);
      if (move) this.#dropped = null;
    });
    this.#panel = new Panel({
      typed: (text) => this.#typed(text),
      promoted: (move) => this.#playFromPanel(move ? [move] : []),
      stepped: (plies) => this.#step(plies),
    });
    this.svg = this.#drawing.svg;
    this.spots = this.#drawing.spots;
    this.panel = this.#panel.element;
  }

  /** @param {Scene} scene */
  draw({ state, stroke, isJump }) {
    this.#drag = stroke && !stroke.done ? this.#dragOf(stroke) : null;
    if (state.join() !== this.#drawn) {
      this.#drawn = state.join();
      this.#line = new Line(this.#puzzle, state);
      this.#select(null);
      this.#playback.follow(this.#line.moves, isJump);
    } else if (this.#drag) {
      this.#playback.catchUp();
    }
    this.#paint();
  }

  /**
   * @param {Stroke} stroke
   * @returns {Change[]}
   */
  gesture({ path, done }) {
    if (!done) return [];
    this.#drag = null;
    this.#playback.catchUp();
    const start = this.#drawing.squareAt(path[0]);
    const end = this.#drawing.squareAt(path[path.length - 1]);
    const dragged = start !== null && start !== end && this.#line.isPlayers(start);
    const from = dragged ? start : this.#selected;
    const moves = from && end ? this.#line.movesBetween(from, end) : [];
    if (moves.length > 0) {
      this.#dropped = dragged && moves.length === 1 ? moves[0] : null;
      this.#try(moves);
      return [];
    }
    const picked = !dragged && end && end !== from && this.#line.isPlayers(end) ? end : null;
    if (from && end && end !== from && !picked) this.#refuse(from, end);
    this.#select(picked);
    this.#paint();
    return [];
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {Change[] | undefined}
   */
  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
    /** @type {Record<string, () => void>} */
    const actions = {
      ",": () => this.#step(-1),
      ".": () => this.#step(1),
      m: () => this.#panel.focusBox(),
      w: () => this.#host.say(positionInWords(new Chess(this.#playback.fen))),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action) return undefined;
    action();
    return [];
  }

  /** @param {number} spot */
  describe(spot) {
    const square = this.#drawing.squares[spot];
    const piece = new Chess(this.#playback.fen).get(square);
    const words = [square, piece ? `${SIDES[piece.color]} ${PIECES[piece.type]}` : "empty"];
    if (square === this.#selected) words.push("selected");
    if (this.#targets(this.#selected).includes(square)) words.push("legal move");
    return words.join(", ");
  }

  /**
   * @param {Change[]} _changes
   * @param {State} state
   */
  narrate(_changes, state) {
    const { moves, isOver } = new Line(this.#puzzle, state);
    return moves
      .slice(isOver ? -1 : -2)
      .map(announced)
      .join(" ");
  }

  /**
   * Judge a move, or ask which of several promotions is meant.
   * @param {Move[]} moves
   */
  #try(moves) {
    this.#select(null);
    if (moves.length > 1) {
      this.#selected = moves[0].from;
      this.#panel.offer(moves);
    } else if (moves.length === 1) {
      const change = this.#line.changeFor(moves[0]);
      if (change) return this.#play(change);
      this.#host.mistake(moves[0].after);
      this.#host.say(`${moves[0].san} is not the move. Try another.`);
      this.#playback.takeBack(moves[0]);
    }
    this.#paint();
  }

  /** @param {Change} change */
  #play(change) {
    const { turn } = this.#line;
    this.#host.play([change]);
    if (this.#line.turn > turn && !this.#line.isOver) this.#host.say("Right. Keep going.");
  }

  /** @param {Move[]} moves */
  #playFromPanel(moves) {
    this.#playback.catchUp();
    this.#try(moves);
  }

  /** @param {string} text */
  #typed(text) {
    const moves = movesMeant(text, this.#line.legal());
    if (new Set(moves.map((move) => move.from)).size === 1) {
      this.#playFromPanel(moves);
      return true;
    }
    const candidates = moves.map((move) => move.san);
    this.#host.say(
      moves.length > 0
        ? `Do you mean ${listed(candidates, "or")}?`
        : `“${text.trim()}” is not a legal move here. Write a move as Nf3 or g1f3.`,
    );
    return false;
  }

  /** @param {number} plies */
  #step(plies) {
    this.#select(null);
    if (!this.#playback.step(plies)) return;
    const { last } = this.#playback;
    this.#host.announce(last ? announced(last) : "The position before the first move.");
  }

  /** @param {Square | null} square */
  #select(square) {
    this.#panel.offer([]);
    this.#selected = square;
    if (!square) return;
    const targets = this.#targets(square);
    const reach = targets.length > 0 ? `It can go to ${listed(targets, "or")}.` : "It cannot move.";
    this.#host.announce(`Selected the ${pieceOn(this.#line.chess, square)}. ${reach}`);
  }

  /**
   * @param {Square} from
   * @param {Square} to
   */
  #refuse(from, to) {
    const { chess } = this.#line;
    const reason = chess.inCheck() ? " Your king is in check." : "";
    this.#host.say(`The ${pieceOn(chess, from)} cannot go to ${to}.${reason}`);
  }

  /** @param {Stroke} stroke */
  #dragOf({ path }) {
    const from = this.#drawing.squareAt(path[0]);
    return from && this.#line.isPlayers(from) ? { from, at: path[path.length - 1] } : null;
  }

  /** @param {Square | null} from */
  #targets(from) {
    const moves = from ? this.#line.legal(from) : [];
    return [...new Set(moves.map((move) => move.to))];
  }

  #paint() {
    const { fen, last, wrong, shown, reached } = this.#playback;
    const selected = this.#drag?.from ?? this.#selected;
    const [targets, held] = [this.#targets(selected), this.#drag?.at ?? null];
    this.#drawing.show({ fen, last, wrong: wrong !== null, selected, targets, held });
    this.#panel.show(this.#line, shown, reached);
  }
}
