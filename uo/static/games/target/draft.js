/** The step that is being entered, by taps or by typing. It knows nothing of the page. */

import { withChanges } from "../../kit/play/history.js";
import { fault } from "./rules.js";
import { blank, encode, making, positionOf, stepOf, takingBack } from "./state.js";
import { refusal, SPOKEN, SYMBOLS } from "./wording.js";

/** @import { Change, Host, State } from "../../kit/game.js" */
/** @import { Puzzle, Sign } from "./rules.js" */
/** @import { Position } from "./state.js" */

/** @param {Position} position */
const stateAt = (position) => position.moves.map(encode);

/** Each way of adding to it returns the move that this completes, or no changes. */
export class Draft {
  /**
   * The place of the step's first number.
   * @type {number | null}
   */
  first = null;
  /** @type {Sign | null} */
  sign = null;
  /** Digits that could still become more than one of the numbers. */
  typed = "";

  /**
   * @param {Puzzle} puzzle
   * @param {Pick<Host, "say" | "announce">} voice
   */
  constructor(puzzle, voice) {
    this.puzzle = puzzle;
    this.voice = voice;
    this.position = positionOf(puzzle, blank());
  }

  /** As much of the step as there is: `25 × 1`. */
  get text() {
    const { first, sign, typed } = this;
    const number = first === null ? "" : String(this.position.tiles[first]);
    return sign ? `${number} ${SYMBOLS[sign]} ${typed}` : typed || number;
  }

  /**
   * Start afresh if the board has changed, with the latest result chosen, ready to go on from.
   * @param {State} state
   */
  follow(state) {
    const position = positionOf(this.puzzle, state);
    if (`${stateAt(position)}` === `${stateAt(this.position)}`) return;
    this.position = position;
    this.#startFrom(position.moves.at(-1)?.second ?? null);
  }

  clear() {
    return this.#startFrom(null);
  }

  /**
   * @param {number} place
   * @returns {Change[]}
   */
  chooseTile(place) {
    const { position, first, sign } = this;
    if (!position.tiles[place]) return [];
    if (first === null || sign === null || place === first) {
      this.voice.announce(`${position.tiles[place]} chosen.`);
      return this.#startFrom(place);
    }
    const move = { first, sign, second: place };
    const step = stepOf(position.tiles, move);
    if (fault(step)) {
      this.voice.say(refusal(step));
      return this.clear();
    }
    const changes = making(position, [move]);
    this.follow(withChanges(stateAt(position), changes));
    return changes;
  }

  /** @param {Sign} sign */
  chooseSign(sign) {
    if (this.typed === "" && this.first === null)
      this.voice.say("Choose a number first, then a sign.");
    const changes = this.confirm();
    if (this.first !== null) {
      this.sign = sign;
      this.voice.announce(`${this.position.tiles[this.first]} ${SPOKEN[sign]}`);
    }
    return changes;
  }

  /**
   * A number is taken as soon as no other begins with the same digits.
   * @param {string} digit
   * @returns {Change[]}
   */
  type(digit) {
    this.typed += digit;
    const numbers = this.#usable();
    const mayGrow = numbers.some((each) => each !== this.typed && each.startsWith(this.typed));
    return mayGrow ? [] : this.confirm();
  }

  /**
   * Take the digits typed as the whole of a number.
   * @returns {Change[]}
   */
  confirm() {
    const { typed } = this;
    if (typed === "") return [];
    const place = this.#usable().indexOf(typed);
    if (place >= 0) return this.chooseTile(place);
    this.voice.say(`You have no ${typed} to use.`);
    return this.clear();
  }

  /**
   * Rub out a digit, or else the sign, or else the last step.
   * @returns {Change[]}
   */
  erase() {
    const { position, typed, sign, first } = this;
    if (typed === "" && sign === null) {
      this.clear();
      return takingBack(position, Math.max(0, position.moves.length - 1));
    }
    if (typed === "") this.#startFrom(first);
    else this.typed = typed.slice(0, -1);
    this.voice.announce(this.text || "Cleared.");
    return [];
  }

  /** The number in each place, or "" where there is none that could come next. */
  #usable() {
    const taken = this.sign ? this.first : null;
    return this.position.tiles.map((number, place) =>
      number && place !== taken ? String(number) : "",
    );
  }

  /**
   * @param {number | null} first
   * @returns {Change[]}
   */
  #startFrom(first) {
    this.first = first;
    this.sign = null;
    this.typed = "";
    return [];
  }
}
