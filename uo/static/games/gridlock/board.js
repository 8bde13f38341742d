/** The board as the kit sees it. The keyboard's cursor stands on cars, and so rides with one. */

import { ARROWS } from "../../kit/board/keyboard.js";
import { spotTowards } from "../../kit/board/path.js";
import { counted } from "../../kit/lib/words.js";
import { boxOf, carAt, isTap, middleOf, pulledBy, sentBy, snapped } from "./gestures.js";
import { indexOf, isAcross, isSolved, NOBODY, reach, readLot } from "./lot.js";
import { replay } from "./rules.js";
import { changesFor, playedOut } from "./state.js";
import { Traffic } from "./traffic.js";
import { describeCar, laneRule, nameOf, refusal, whereIs } from "./wording.js";

/** @import { Change, Host, Point, Scene, State, Stroke, View } from "../../kit/game.js" */
/** @import { Lot, Move, Puzzle } from "./lot.js" */

const SHOWN_MOVE_MILLISECONDS = 600;

/** @implements {View} */
class LotBoard {
  #picked = NOBODY;
  #isInPlay = false;
  #isShowingTheWay = false;

  /**
   * @param {Puzzle} puzzle
   * @param {Host} host
   */
  constructor(puzzle, host) {
    this.puzzle = puzzle;
    this.host = host;
    this.lot = readLot(puzzle.lot);
    this.traffic = new Traffic(puzzle);
    this.svg = this.traffic.svg;
  }

  get spots() {
    return this.lot.cars.map((car, index) => middleOf(car, this.lot.position[index]));
  }

  /** @param {Scene} scene */
  draw({ state, stroke, finished, isJump }) {
    if (this.#isShowingTheWay) return;
    const { lot, moves } = playedOut(this.puzzle, state);
    const moved = lot.position.filter((offset, index) => offset !== this.lot.position[index]);
    // An ending that no one move leads to is the answer, shown to someone who gave up.
    const isRevealed = finished && this.#isInPlay && !isJump && moved.length > 1;
    this.lot = lot;
    this.#isInPlay = !finished;
    if (finished) this.#picked = NOBODY;
    if (isRevealed) return this.#showTheWay(moves, 0);
    const pulled = stroke && pulledBy(lot, stroke);
    this.traffic.show(lot, moves.length, { pulled, picked: this.#picked, isJump });
  }

  /**
   * @param {Move[]} moves
   * @param {number} made
   */
  #showTheWay(moves, made) {
    this.#isShowingTheWay = made < moves.length;
    this.traffic.show(replay(this.puzzle, moves.slice(0, made)).lot, made, { isJump: made === 0 });
    if (this.#isShowingTheWay) {
      setTimeout(() => this.#showTheWay(moves, made + 1), SHOWN_MOVE_MILLISECONDS);
    }
  }

  /**
   * @param {Stroke} stroke
   * @param {State} state
   */
  gesture(stroke, state) {
    if (!stroke.done) return [];
    const { lot } = playedOut(this.puzzle, state);
    if (isTap(stroke)) return this.#tap(lot, stroke.path[0], state);
    this.#picked = NOBODY;
    const pulled = pulledBy(lot, stroke);
    return pulled ? this.#slide(pulled.index, snapped(pulled.cells), state) : [];
  }

  /**
   * A tap picks a car, lets it go, or sends the picked one to a free cell of its lane.
   * @param {Lot} lot
   * @param {Point} point
   * @param {State} state
   */
  #tap(lot, point, state) {
    const [picked, tapped] = [this.#picked, carAt(lot, point)];
    if (tapped !== NOBODY) {
      this.#pick(tapped === picked ? NOBODY : tapped);
      return [];
    }
    this.#picked = NOBODY;
    return picked === NOBODY ? [] : this.#slide(picked, sentBy(lot, picked, point), state);
  }

  /** @param {number} index */
  #pick(index) {
    this.#picked = index;
    const words = index === NOBODY ? "Let go." : `Holding ${nameOf(this.lot, index)}.`;
    this.host.announce(words);
  }

  /**
   * @param {number} index
   * @param {number} cells
   * @param {State} state
   * @returns {Change[]}
   */
  #slide(index, cells, state) {
    const { lot, moves } = playedOut(this.puzzle, state);
    return cells === 0 ? [] : changesFor(moves, [lot.cars[index].letter, cells]);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} spot
   * @param {State} state
   */
  key({ key, shiftKey }, spot, state) {
    const isHolding = this.#picked !== NOBODY;
    if (isHolding && ["Escape", "Enter", " "].includes(key)) {
      this.#pick(NOBODY);
      return [];
    }
    const direction = ARROWS[key];
    if (!direction || !(isHolding || shiftKey)) return undefined;

    const [{ lot }, index] = [this, isHolding ? this.#picked : spot];
    const sign = isAcross(lot.cars[index]) ? direction.x : direction.y;
    const { back, forth } = reach(lot, index);
    if (sign !== 0 && sign >= back && sign <= forth) return this.#slide(index, sign, state);
    this.host.say(sign === 0 ? laneRule(lot, index) : refusal(lot, index, sign));
    return [];
  }

  /**
   * Left and Right go through all the cars in reading order, so that none is out of reach.
   * @param {number} spot
   * @param {Point} direction
   */
  step(spot, direction) {
    if (direction.x === 0) return spotTowards(this.spots, spot, direction);
    const boxes = this.lot.cars.map((_, index) => this.outline(index));
    const order = [...boxes.keys()].sort(
      (a, b) => boxes[a].y - boxes[b].y || boxes[a].x - boxes[b].x,
    );
    return order[(order.indexOf(spot) + direction.x + order.length) % order.length];
  }

  /** @param {number} spot */
  outline(spot) {
    return boxOf(this.lot.cars[spot], this.lot.position[spot]);
  }

  /** @param {number} spot */
  describe(spot) {
    return describeCar(this.lot, spot);
  }

  /**
   * @param {Change[]} changes
   * @param {State} state
   */
  narrate([[first]], state) {
    const { lot, moves } = playedOut(this.puzzle, state);
    const tally = `${counted(moves.length, "move")}, par ${this.puzzle.par}.`;
    if (isSolved(lot)) return `The red car drives out. ${tally}`;
    if (first >= moves.length) return `Back to ${tally}`;
    return `${whereIs(lot, indexOf(lot, moves[moves.length - 1][0]))} ${tally}`;
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  return new LotBoard(puzzle, host);
}
