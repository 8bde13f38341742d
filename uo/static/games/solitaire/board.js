/** The board as the kit sees it. */

import { lightUp } from "../../kit/board/parts.js";
import { distance } from "../../kit/board/path.js";
import { svg } from "../../kit/lib/dom.js";
import { Stands } from "./cursor.js";
import { drawTable } from "./drawing.js";
import { dropOf, isTap, liftedBy, wishOfKey, wishOfStroke } from "./gestures.js";
import { Layout } from "./layout.js";
import { withFollowers } from "./moves.js";
import { topPart } from "./parts.js";
import { TURN } from "./position.js";
import { fault } from "./rules.js";
import { Spread } from "./spread.js";
import { answerOf, blank, changesFor, playedOut } from "./state.js";
import { describeMoves, describePile, refusal } from "./wording.js";

/** @import { Change, Host, Point, Scene, State, Stroke, View } from "../../kit/game.js" */
/** @import { Wish } from "./gestures.js" */
/** @import { Puzzle } from "./position.js" */

const DOUBLE_TAP = { milliseconds: 300, distance: 0.1 };

/** @implements {View} */
class CardBoard {
  cursorSize = 0.6;
  /** What shows of a covered card. */
  targetSize = 0.6;
  /** @type {{at: number, point: Point} | null} */
  #lastTap = null;

  /**
   * @param {Puzzle} puzzle
   * @param {Host} host
   */
  constructor(puzzle, host) {
    this.puzzle = puzzle;
    this.host = host;
    this.position = playedOut(puzzle, blank()).position;
    this.layout = new Layout(this.position, host.aspect);
    this.stands = new Stands(this.layout);
    this.spread = new Spread(this.layout, this.position);
    this.table = drawTable(this.layout);
    this.svg = svg("svg", { class: "card-board" }, this.table, this.spread.layer);
    this.#frame();
  }

  /** @param {number} aspect */
  reshape(aspect) {
    const { table, spread } = this;
    this.layout = new Layout(this.position, aspect);
    this.stands.layout = this.layout;
    this.spread = new Spread(this.layout, this.position);
    this.table = drawTable(this.layout);
    table.replaceWith(this.table);
    spread.layer.replaceWith(this.spread.layer);
    this.#frame();
  }

  #frame() {
    this.svg.setAttribute("viewBox", `0 0 ${this.layout.width} ${this.layout.height}`);
  }

  get spots() {
    return this.stands.points(this.position);
  }

  /** @param {Scene} scene */
  draw({ state, stroke, isJump }) {
    const { positions, position } = playedOut(this.puzzle, state);
    const lifted = stroke && liftedBy(this.layout, position, stroke);
    const drop = lifted && dropOf(this.layout, position, lifted);
    this.position = position;
    if (stroke || isJump) this.spread.jumpTo(positions, lifted);
    else this.spread.follow(positions);
    const welcoming = drop && !fault(position, drop) ? [topPart(position, drop[1])] : [];
    lightUp(this.svg, "is-welcoming", welcoming);
  }

  /**
   * @param {Stroke} stroke
   * @param {State} state
   */
  gesture(stroke, state) {
    if (!stroke.done) return [];
    const wish = wishOfStroke(this.layout, playedOut(this.puzzle, state).position, stroke);
    return wish !== TURN && this.#isSecondTap(stroke) ? [] : this.#grant(wish, state);
  }

  /**
   * A player who double-clicks from habit does not mean the card that the first click uncovered.
   * @param {Stroke} stroke
   */
  #isSecondTap(stroke) {
    const [last, tap] = [this.#lastTap, { at: Date.now(), point: stroke.path[0] }];
    this.#lastTap = isTap(stroke) ? tap : null;
    if (!last || !this.#lastTap) return false;
    const isSoon = tap.at - last.at < DOUBLE_TAP.milliseconds;
    return isSoon && distance(tap.point, last.point) < DOUBLE_TAP.distance;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} spot
   * @param {State} state
   */
  key(event, spot, state) {
    // Only a pointer taps twice by accident.
    this.#lastTap = null;
    const wish = wishOfKey(this.position, event.key, this.stands.at(this.position, spot));
    return wish ? this.#grant(wish, state) : undefined;
  }

  /**
   * Make the move that was asked for, or say why not.
   * @param {Wish} wish
   * @param {State} state
   * @returns {Change[]}
   */
  #grant(wish, state) {
    const { position, made } = playedOut(this.puzzle, state);
    if (Array.isArray(wish) && !fault(position, wish)) {
      return changesFor(made, withFollowers(position, wish, this.host.options));
    }
    if (wish) this.host.say(Array.isArray(wish) ? refusal(position, wish) : wish);
    return [];
  }

  /**
   * @param {number} spot
   * @param {Point} direction
   */
  step(spot, direction) {
    return this.stands.step(this.position, spot, direction);
  }

  /** @param {number} spot */
  outline(spot) {
    const { pile, cards } = this.stands.at(this.position, spot);
    return this.layout.boxOf(this.position, pile, cards);
  }

  /** @param {number} spot */
  describe(spot) {
    const { pile, cards } = this.stands.at(this.position, spot);
    return describePile(this.position, pile, cards);
  }

  /**
   * @param {Change[]} changes
   * @param {State} state
   */
  narrate([[first]], state) {
    const { positions, made } = playedOut(this.puzzle, state);
    if (first >= made) return made === 0 ? "Back at the deal." : `Back at move ${made}.`;
    return describeMoves(positions.slice(first), answerOf(this.puzzle, state).slice(first, made));
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  return new CardBoard(puzzle, host);
}
