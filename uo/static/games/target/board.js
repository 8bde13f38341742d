/** The board as the kit sees it: what presses and keys mean, and what a screen reader hears. */

import { capitalised } from "../../kit/lib/words.js";
import { Draft } from "./draft.js";
import { Drawing } from "./drawing.js";
import { middleOf, SPOTS, spotAt } from "./layout.js";
import { SIGNS } from "./rules.js";
import { positionOf, takingBack } from "./state.js";
import { numbersLeft, SPOKEN, spoken } from "./wording.js";

/** @import { Change, Host, Scene, State, Stroke, View } from "../../kit/game.js" */
/** @import { Puzzle, Sign } from "./rules.js" */

/** @type {Record<string, Sign | undefined>} */
const SIGN_KEYS = { "+": "+", "-": "-", "*": "*", x: "*", X: "*", "/": "/" };

/**
 * A thumb may roll a little, but sliding off what it pressed calls the press off.
 * @param {Stroke} stroke
 */
function pressedBy({ path }) {
  const spot = spotAt(path[0]);
  return spot === spotAt(path[path.length - 1]) ? spot : undefined;
}

/** @implements {View} */
class TargetBoard {
  spots = SPOTS.map(middleOf);
  /** After typing, Enter and Space end a number. They tap again once an arrow has been pressed. */
  #isTyping = false;

  /**
   * @param {Puzzle} puzzle
   * @param {Host} host
   */
  constructor(puzzle, host) {
    this.puzzle = puzzle;
    this.draft = new Draft(puzzle, host);
    this.drawing = new Drawing(puzzle);
    this.svg = this.drawing.svg;
  }

  /** @param {Scene} scene */
  draw({ state, stroke, finished }) {
    this.draft.follow(state);
    this.drawing.show(this.draft, stroke ? pressedBy(stroke) : undefined, finished);
  }

  /** @param {Stroke} stroke */
  gesture(stroke) {
    const spot = stroke.done && pressedBy(stroke);
    if (!spot) return [];
    const { draft } = this;
    if (spot.kind === "tile") return draft.chooseTile(spot.index);
    if (spot.kind === "sign") return draft.chooseSign(SIGNS[spot.index]);
    draft.clear();
    return spot.kind === "step" ? takingBack(draft.position, spot.index) : [];
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const changes = this.#type(key);
    if (changes) this.#isTyping = true;
    else if (key.startsWith("Arrow")) this.#isTyping = false;
    return changes;
  }

  /** @param {string} key */
  #type(key) {
    const { draft } = this;
    const sign = SIGN_KEYS[key];
    if (sign) return draft.chooseSign(sign);
    if (/^\d$/.test(key)) return draft.type(key);
    if (key === "Backspace") return draft.erase();
    if (key === "Escape") return draft.clear();
    const endsNumber = key === "=" || (this.#isTyping && (key === "Enter" || key === " "));
    return endsNumber ? draft.confirm() : undefined;
  }

  /** @param {number} spot */
  outline(spot) {
    const { x, y, width, height } = SPOTS[spot];
    return { x: x + 0.03, y: y + 0.03, width: width - 0.06, height: height - 0.06 };
  }

  /**
   * @param {number} spot
   * @param {State} state
   */
  describe(spot, state) {
    const { kind, index } = SPOTS[spot];
    const position = positionOf(this.puzzle, state);
    const chosen = (/** @type {boolean} */ isChosen) => (isChosen ? ", chosen." : ".");
    if (kind === "target") return `Make ${this.puzzle.target}. ${numbersLeft(position)}`;
    if (kind === "sign") {
      return capitalised(SPOKEN[SIGNS[index]]) + chosen(this.draft.sign === SIGNS[index]);
    }
    if (kind === "tile")
      return (position.tiles[index] || "Empty") + chosen(this.draft.first === index);
    const step = position.steps[index];
    return `Step ${index + 1}: ${step ? `${spoken(step)} Space takes it back.` : "not made yet."}`;
  }

  /**
   * @param {Change[]} changes
   * @param {State} state
   */
  narrate([[first]], state) {
    const position = positionOf(this.puzzle, state);
    const { steps, tiles } = position;
    const back = steps.length === 0 ? "Back at the start." : `Back at step ${steps.length}.`;
    const what = first < steps.length ? steps.slice(first).map(spoken).join(" ") : back;
    return `${what} ${tiles.includes(this.puzzle.target) ? "That is the target." : numbersLeft(position)}`;
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  return new TargetBoard(puzzle, host);
}
